name: Acute cystitis
lay: Bladder infection
aka: [cystitis, UTI, urinary tract infection, lower urinary tract infection, water infection, urine infection]
icd10: N30.00
about: Germs have got into the bladder. It makes peeing sting and makes you need to go often.
incidence: {0: 400, 4: 1100, 12: 700, 22: 4500, 45: 3300, 65: 4200, 85: 7000}
female: 0.89
risks: {previous_uti: 4, urinary_catheter: 8, new_sexual_partner: 1.7, diabetes: 1.6, pregnant: 1.5,
    prostate_history: 3, sglt2_inhibitor: 1.3, postmenopausal: 1.3, low_fluid_intake: 1.4, kidney_stone_history: 1.5}
duration: [12h, 8d]
choices: {onset: [days, hours], severity: [moderate, mild]}
opens: [dysuria, urinary_frequency, urinary_urgency, abdominal_pain, blood_in_urine]
findings:
  0.9: [abdominal_pain_lower]
  0.87: [dysuria, urinary_frequency, urine_nitrites_or_leukocytes]
  usual: [urinary_urgency, abdominal_pain_lower_middle, back_pain_lower]
  0.7: [urinary_incontinence_urge]
  common: [abdominal_pain, cloudy_smelly_urine, urine_blood]
  0.3: [incomplete_emptying, nocturia, pelvic_pressure]
  occasional: [blood_in_urine, malaise, dark_urine, fatigue, symptoms_recurrent, abdominal_pain_tender,
      abdominal_pain_dull, abdominal_pain_cramping, abdominal_pain_burning]
  0.1: [urinary_incontinence, back_pain, bladder_pain_on_filling]
  rare: [fever, nausea, painful_sex, chills, vulval_soreness]
  against: [vaginal_discharge, high_fever, blood_in_urine_painless, genital_itch, vomiting, flank_pain, rigors,
      genital_sores, penile_discharge]
varies:
  - when: age < 3y
    findings:
      common: [fever, irritable_child, dysuria]
      occasional: [poor_feeding, vomiting, crying_excessively, urinary_frequency]
  - when: {all: [age >= 3y, age < 12y]}
    findings:
      occasional: [bedwetting, urinary_incontinence, fever]
  - when: age >= 78y
    findings:
      0.6: [dysuria]
      occasional: [urinary_incontinence]
      0.1: [confusion]
urgency: today
raises:
  - {when: {all: [fever, age < 3mo]}, to: emergency}
lasts: [3d, 7d]
resources: [labs]
care: [fluids, pain_relief]
advice:
  - Take a fresh sample of pee in a clean pot.
  - Some pharmacists can treat this.
watch: ['You get a fever, shivers, vomiting, or pain in your side or back.', You become confused or cannot pee.]
