name: Breast engorgement
lay: Overfull breasts after birth
aka: [postpartum breast engorgement, milk engorgement, blocked milk duct, milk stasis]
icd10: O92.29
about: The breasts are too full of milk. They feel hard, tight and sore.
incidence: {13: 0, 19: 120, 30: 400, 41: 80, 49: 0}
female: 1
risks: {breastfeeding: 80, postpartum: 30}
duration: [6h, 4d]
choices: {onset: [hours, days], severity: [moderate]}
opens: [breast_swelling, breast_pain, breast_lump]
findings:
  0.93: [breast_pain, breast_swelling]
  0.9: [nipple_discharge_milky, breast_lump_tender]
  0.82: [breast_swelling_both]
  0.28: [sore_nipples, nipple_discharge, breast_lump]
  0.12: [fever, breast_redness, fatigue, breast_pain_one_sided]
  0.1: [insomnia, malaise]
  against: [high_fever, rigors, feels_very_ill]
urgency: self_care
raises:
  - {when: fever, to: today}
lasts: [1d, 5d]
care: [pain_relief]
advice: [Feed often and express just enough for comfort., Use a cold pack after feeds.]
watch: ['A red, hot patch appears or you feel as if you have flu.']
