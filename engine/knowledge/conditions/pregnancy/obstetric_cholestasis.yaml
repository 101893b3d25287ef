name: Intrahepatic cholestasis of pregnancy
lay: Itching from the liver in pregnancy
aka: [obstetric cholestasis, cholestasis of pregnancy, ICP]
icd10: O26.649
about: Bile builds up in late pregnancy and makes you itch, with no rash. The baby needs extra checks.
incidence: {11: 0, 16: 6, 24: 30, 32: 50, 41: 16, 48: 1, 55: 0}
female: 1
risks: {pregnancy_over_20_weeks: 15, liver_disease: 3, gallstone_history: 2, fertility_treatment: 2,
    family_same_problem: 4, pregnancy_early: 0.05, pregnancy_multiple: 3}
requires: [pregnant]
duration: [3d, 4w]
choices: {onset: [days, gradual], severity: [moderate, severe]}
opens: [itching]
findings:
  always: [itching]
  0.85: [itching_palms_soles, itching_at_night]
  usual: [raised_liver_enzymes, abdominal_pain_right_upper]
  common: [itching_all_over, insomnia]
  occasional: [dark_urine, fatigue]
  0.1: [pale_stool, jaundice, nausea, appetite_loss, raised_bilirubin, irritability]
  rare: [abdominal_pain]
  against: [rash, fever]
urgency: today
service: maternity
lasts: [2w, 3mo]
resources: [labs]
care: [moisturiser]
advice: [Call your maternity unit today for a blood test.]
watch: ['The baby moves less, or your skin turns yellow.']
