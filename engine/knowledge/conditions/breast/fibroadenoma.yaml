name: Fibroadenoma
lay: Harmless rubbery breast lump
aka: [breast fibroadenoma, breast mouse, benign breast tumour]
icd10: D24.9
about: This is a smooth, rubbery lump that slides under the skin. It is not cancer.
incidence: {9: 0, 15: 150, 23: 450, 35: 220, 50: 50, 70: 8}
female: 1
risks: {oestrogen_use: 1.2, pregnant: 1.3}
duration: [1w, 1y]
choices: {onset: [gradual], severity: [mild]}
opens: [breast_lump]
findings:
  always: [breast_lump]
  0.9: [breast_lump_smooth_mobile]
  common: [breast_pain_one_sided]
  0.1: [breast_pain, breast_lump_tender, breast_lump_changes_with_cycle]
  rare: [breast_swelling]
  against: [breast_lump_hard_fixed, breast_skin_dimpling, nipple_discharge, nipple_inversion, breast_redness,
      weight_loss, fever, swollen_glands_armpit]
urgency: soon
lasts: ongoing
advice: [Have every new breast lump checked within two weeks.]
watch: ['It grows quickly, or the skin or nipple changes.']
