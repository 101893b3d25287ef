name: Inflammatory breast cancer
lay: A breast cancer that looks like infection
aka: [inflammatory breast carcinoma, inflammatory carcinoma of the breast, carcinomatous mastitis]
icd10: C50.919
about: This fast-growing cancer makes one breast red, swollen and pitted. Antibiotics do not clear it.
incidence: {18: 0, 35: 1.5, 55: 5, 80: 5}
female: 0.995
risks: {obesity: 2, family_breast_ovarian_cancer: 2, recent_antibiotics: 4, breastfeeding: 0.5}
duration: [10d, 3mo]
choices: {onset: [gradual, days], severity: [moderate]}
opens: [breast_redness, breast_swelling, breast_skin_dimpling]
findings:
  0.92: [breast_redness, breast_swelling, breast_pain_one_sided]
  0.8: [breast_skin_dimpling, swollen_glands_armpit]
  usual: [breast_lump_hard_fixed, rash_red]
  0.5: [breast_pain, swollen_glands]
  common: [rash_hot_swollen_area, swollen_glands_hard_fixed]
  0.33: [nipple_inversion, breast_lump]
  0.14: [itching, fatigue, weight_loss, nipple_discharge, getting_worse_quickly, rash]
  0.1: [sore_nipples, arm_swelling, nipple_rash, malaise]
  against: [fever, breast_swelling_both]
urgency: today
lasts: ongoing
resources: [scan]
advice: ['Ask for an urgent breast clinic visit, above all if antibiotics have not helped.']
watch: [You get a fever or become breathless.]
