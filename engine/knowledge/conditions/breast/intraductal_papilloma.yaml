name: Intraductal papilloma
lay: A small wart-like growth in a milk duct
aka: [duct papilloma, breast papilloma, papilloma of the lactiferous duct]
icd10: D24.9
about: A small growth inside a milk duct makes one nipple leak. It is usually harmless but needs tests.
incidence: {15: 0, 28: 10, 45: 40, 70: 15}
female: 1
duration: [1w, 6mo]
choices: {onset: [gradual, days], severity: [mild]}
opens: [nipple_discharge]
findings:
  always: [nipple_discharge]
  0.82: [nipple_discharge_bloody]
  usual: [breast_pain_one_sided]
  common: [breast_lump_smooth_mobile]
  occasional: [breast_lump, symptoms_recurrent]
  0.1: [breast_pain, sore_nipples]
  against: [fever, breast_skin_dimpling, breast_redness, nipple_discharge_milky, weight_loss, breast_lump_hard_fixed,
      swollen_glands_armpit]
urgency: soon
lasts: [4w, 3mo]
advice: [Ask for a breast clinic visit within two weeks., Do not squeeze the nipple.]
watch: [You find a lump or the skin changes.]
