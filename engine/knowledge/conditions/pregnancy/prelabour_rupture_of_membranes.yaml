name: Prelabour rupture of membranes
lay: Waters breaking before labour
aka: [premature rupture of membranes, PROM, PPROM, preterm prelabour rupture of membranes]
icd10: O42.90
about: The bag of water around the baby has broken before labour. You and the baby need a check.
incidence: {11: 0, 16: 60, 24: 280, 32: 400, 41: 100, 48: 3, 55: 0}
female: 1
risks: {pregnancy_over_37_weeks: 6, smoker: 1.5, pregnancy_early: 0.02, pregnancy_multiple: 2}
requires: [pregnancy_over_20_weeks]
duration: [20min, 1d]
choices: {onset: [sudden, hours], severity: [mild, moderate]}
opens: [waters_broken, vaginal_discharge]
findings:
  0.95: [waters_broken]
  usual: [vaginal_bleeding_light, abdominal_pain_lower, abdominal_pain_cramping]
  common: [vaginal_discharge]
  occasional: [pelvic_pressure]
  0.1: [urinary_incontinence, abdominal_pain, back_pain, contractions, vaginal_bleeding, mucus_show]
  rare: [reduced_fetal_movement]
  against: [fever, vaginal_discharge_foul]
urgency: emergency
service: maternity
lasts: [1d, 1w]
resources: [labs, specialist]
advice: [Call your maternity unit now., Wear a pad and note the colour of the fluid.]
watch: ['You see or feel the cord, or the fluid is green or bloody.']
