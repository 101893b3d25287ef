name: Genital chlamydia infection
lay: Chlamydia
aka: [chlamydia trachomatis, chlamydial urethritis, chlamydial cervicitis, non-gonococcal urethritis]
icd10: A56.00
about: This common infection is passed on through sex. It often causes few symptoms, and antibiotics cure it.
incidence: {11: 0, 15: 250, 21: 1100, 30: 450, 45: 90, 70: 8}
female: 0.55
risks: {new_sexual_partner: 8, previous_sti: 3, anal_sex: 2}
duration: [3d, 6w]
choices: {onset: [days, gradual], severity: [mild, moderate]}
opens: [vaginal_discharge, penile_discharge, dysuria, vaginal_bleeding]
findings:
  always: [sti_test_positive]
  0.9: [abdominal_pain_lower]
  usual: [vaginal_bleeding_light, testicular_pain_gradual]
  0.7: [vaginal_discharge, penile_discharge]
  0.55: [dysuria, vaginal_bleeding_after_sex, vaginal_bleeding_between_periods]
  common: [vaginal_discharge_yellow_green, urine_nitrites_or_leukocytes, painful_sex_deep]
  0.28: [vaginal_bleeding]
  occasional: [painful_sex, penile_soreness]
  0.15: [vaginal_discharge_foul]
  0.13: [abdominal_pain, genital_itch, urinary_frequency, testicular_pain, vulval_soreness]
  0.08: [urinary_urgency, irregular_periods, pelvic_pressure, cloudy_smelly_urine, no_symptoms, scrotal_swelling]
  rare: [painful_ejaculation, anal_discharge, anal_pain]
  0.02: [red_eye, eye_discharge, sore_throat, joint_pain]
  against: [fever, vaginal_discharge_thick_white, genital_sores]
urgency: soon
raises:
  - {when: {any: [abdominal_pain_lower, fever, pregnant]}, to: today}
service: sexual_health
lasts: [1w, 2w]
resources: [labs]
care: [no_sex_until_seen]
advice:
  - Get a test at a sexual health clinic, where it is private.
  - Recent partners will need tests too.
  - Tell the clinic if you are pregnant.
watch: ['You get pain low in the belly, a fever, or a sore, swollen testicle.']
