name: Umbilical cord prolapse
lay: The baby's cord coming out first
aka: [cord prolapse, prolapsed cord, prolapsed umbilical cord]
icd10: O69.0XX0
about: The cord has slipped down ahead of the baby. This can cut off the baby's oxygen.
incidence: {13: 0, 21: 2, 31: 6, 41: 2, 50: 0}
female: 1
risks: {pregnancy_multiple: 4}
requires: [pregnant, pregnancy_over_20_weeks]
duration: [5min, 2h]
choices: {onset: [sudden], severity: [severe, moderate]}
opens: [waters_broken, cord_visible, vaginal_bulge, reduced_fetal_movement]
findings:
  always: [waters_broken]
  usual: [cord_visible]
  common: [vaginal_bulge, contractions, contractions_regular, reduced_fetal_movement]
  occasional: [pelvic_pressure, abdominal_pain, abdominal_pain_lower, abdominal_pain_cramping, vaginal_discharge,
      bump_larger_than_expected, anxiety]
  rare: [vaginal_bleeding]
  against: [fever]
urgency: ambulance
service: maternity
lasts: [1h, 1d]
resources: [specialist, procedure]
advice: [Kneel with your chest down and your bottom up. Do not push the cord back.]
watch: [The baby starts to come.]
