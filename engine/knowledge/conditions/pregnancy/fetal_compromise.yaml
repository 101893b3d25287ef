name: Decreased fetal movements
lay: The baby moving less than usual
aka: [fetal compromise, fetal distress, reduced fetal movements, RFM]
icd10: O36.8190
about: A baby who moves less may be unwell. Most are fine, but only a check at hospital can tell.
incidence: {11: 0, 16: 70, 24: 350, 32: 480, 41: 130, 48: 4, 55: 0}
female: 1
risks: {smoker: 1.6, hypertension: 1.8, diabetes: 1.8, obesity: 1.4, pregnancy_early: 0.02}
requires: [pregnancy_over_20_weeks]
duration: [3h, 2d]
choices: {onset: [hours, days], severity: [mild, moderate]}
opens: [reduced_fetal_movement]
findings:
  0.99: [reduced_fetal_movement]
  0.25: [anxiety]
  rare: [abdominal_pain, contractions, vaginal_bleeding, high_blood_pressure_reading, waters_broken,
      vaginal_discharge, back_pain]
  against: [fever]
urgency: emergency
service: maternity
lasts: [1d, 1w]
resources: [scan, specialist]
advice: ['Call your maternity unit now, day or night.', Do not rely on a home heartbeat monitor.]
watch: [You bleed or get belly pain.]
