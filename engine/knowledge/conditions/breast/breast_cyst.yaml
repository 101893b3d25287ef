name: Breast cyst
lay: Fluid-filled breast lump
aka: [simple breast cyst, solitary cyst of breast, galactocele]
icd10: N60.09
about: A sac of fluid has formed in the breast. It can appear quickly and is almost always harmless.
incidence: {14: 0, 26: 50, 45: 450, 54: 220, 65: 30, 80: 10}
female: 1
risks: {oestrogen_use: 1.6}
duration: [2d, 3mo]
choices: {onset: [days, gradual, sudden], severity: [mild]}
opens: [breast_lump, breast_pain]
findings:
  always: [breast_lump]
  0.8: [breast_lump_smooth_mobile, breast_pain_one_sided]
  0.5: [breast_lump_tender]
  0.35: [breast_pain, breast_pain_cyclical, breast_lump_changes_with_cycle]
  0.15: [symptoms_recurrent, breast_swelling]
  0.1: [symptoms_before_periods]
  rare: [nipple_discharge]
  against: [breast_lump_hard_fixed, breast_skin_dimpling, breast_redness, fever, weight_loss, nipple_inversion,
      swollen_glands_armpit]
urgency: soon
lasts: [1w, 3mo]
advice: [Have every new breast lump checked within two weeks.]
watch: ['It turns red and hot, or you get a fever.']
