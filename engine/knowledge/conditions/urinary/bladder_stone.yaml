name: Bladder calculus
lay: Bladder stone
aka: [vesical calculus, cystolithiasis, bladder stones]
icd10: N21.0
about: A stone has formed in the bladder. It can hurt, bleed and stop the flow part way.
incidence: {2: 0.5, 35: 2, 60: 14, 82: 40}
female: 0.12
risks: {prostate_history: 6, urinary_catheter: 10, spinal_cord_injury_history: 10, previous_uti: 2.5,
    kidney_stone_history: 3, low_fluid_intake: 1.5}
duration: [1w, 9mo]
choices: {onset: [gradual], severity: [moderate]}
opens: [dysuria, blood_in_urine, abdominal_pain, weak_stream]
findings:
  0.7: [dysuria, urinary_frequency, blood_in_urine, weak_stream, urine_blood, abdominal_pain_lower,
      abdominal_pain_lower_middle]
  common: [abdominal_pain, urinary_urgency, incomplete_emptying, nocturia]
  occasional: [grit_in_urine, cloudy_smelly_urine, penile_soreness, abdominal_pain_worse_movement, perineal_pain,
      symptoms_recurrent]
  0.1: [urine_nitrites_or_leukocytes, pelvic_pressure, bladder_pain_on_filling, abdominal_pain_sharp,
      abdominal_pain_dull]
  0.08: [urinary_retention, urinary_incontinence, dark_urine]
  against: [fever]
urgency: soon
raises:
  - {when: fever, to: today}
lasts: [2w, 3mo]
resources: [scan]
care: [fluids]
advice: [Take a urine sample with you.]
watch: [You cannot pass urine or get a fever.]
