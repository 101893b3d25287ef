name: Polyhydramnios
lay: Too much fluid around the baby
aka: [hydramnios, excess amniotic fluid, acute polyhydramnios]
icd10: O40.9XX0
about: There is more fluid than usual around the baby. The bump grows fast and feels tight.
incidence: {13: 0, 20: 20, 31: 70, 41: 25, 50: 0}
female: 1
risks: {diabetes: 6, pregnancy_multiple: 5, obesity: 1.6}
requires: [pregnant, pregnancy_over_20_weeks]
duration: [4d, 6w]
choices: {onset: [gradual, days], severity: [mild, moderate]}
opens: [bump_larger_than_expected, abdominal_swelling, breathlessness]
findings:
  always: [bump_larger_than_expected]
  usual: [abdominal_swelling, enlarged_uterus]
  common: [breathlessness, breathlessness_lying_flat, leg_swelling, leg_swelling_both, weight_gain]
  occasional: [heartburn, indigestion, abdominal_pain, abdominal_pain_dull, bloating, constipation, contractions,
      reduced_fetal_movement, back_pain, pelvic_pressure, fatigue, urinary_frequency, early_fullness,
      reduced_exercise_tolerance, ankle_swelling]
  rare: [insomnia, nausea]
  against: [vaginal_bleeding, fever]
urgency: today
service: maternity
lasts: [2w, 3mo]
resources: [scan, specialist]
advice: [Call your maternity unit to arrange a scan.]
watch: ['Your waters break, tightenings start or the baby moves less.']
