name: Acute bacterial prostatitis
lay: Prostate infection
aka: [acute prostatitis, prostatitis, prostatic abscess]
icd10: N41.0
about: The prostate gland is infected. It causes fever, pain between the legs and trouble passing urine.
incidence: {13: 0, 25: 50, 50: 110, 78: 170}
female: 0
risks: {prostate_history: 3, urinary_catheter: 4, previous_uti: 3, recent_surgery: 3, diabetes: 1.6,
    new_sexual_partner: 1.7, anal_sex: 2, weak_immunity: 2}
duration: [1d, 6d]
choices: {onset: [hours, days], severity: [moderate, severe]}
opens: [dysuria, fever, perineal_pain, urinary_frequency]
findings:
  0.85: [fever, dysuria, prostate_tender, urine_nitrites_or_leukocytes, abdominal_pain_lower,
      abdominal_pain_lower_middle, back_pain_lower]
  0.7: [perineal_pain, urinary_frequency, chills, malaise, raised_white_cells]
  common: [urinary_urgency, weak_stream, back_pain, incomplete_emptying, abdominal_pain, body_aches, high_fever,
      raised_psa, raised_crp_or_esr, anal_pain_on_passing_stool]
  0.25: [rigors, cloudy_smelly_urine, painful_ejaculation, nocturia, anal_pain, fatigue, pelvic_pressure]
  occasional: [sweating, fast_pulse, prostate_enlarged, general_weakness, urine_blood]
  0.12: [urinary_retention, blood_in_urine, testicular_pain, groin_pain, nausea, blood_in_semen]
  0.08: [penile_soreness, penile_discharge, vomiting, headache, appetite_loss, feels_very_ill]
urgency: today
raises:
  - {when: {any: [rigors, vomiting]}, to: emergency}
lasts: [2w, 4w]
resources: [labs, injected_drugs]
care: [fluids, pain_relief]
advice: [You need antibiotics today., Take a urine sample with you.]
watch: [You cannot pass urine or feel very ill.]
