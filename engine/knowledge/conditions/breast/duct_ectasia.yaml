name: Mammary duct ectasia
lay: Widened milk ducts
aka: [duct ectasia, periductal mastitis, plasma cell mastitis]
icd10: N60.49
about: Milk ducts behind the nipple have widened and clogged. It is harmless but can cause a sticky discharge.
incidence: {18: 0, 35: 20, 52: 80, 75: 35}
female: 1
risks: {smoker: 3, postmenopausal: 1.3, recent_piercing: 2}
duration: [2w, 1y]
choices: {onset: [gradual], severity: [mild]}
opens: [nipple_discharge, nipple_inversion, breast_pain]
findings:
  0.88: [nipple_discharge, nipple_discharge_thick_green]
  usual: [breast_pain_one_sided]
  common: [breast_lump_tender]
  0.35: [nipple_inversion, breast_pain, sore_nipples]
  occasional: [breast_lump, symptoms_recurrent]
  0.1: [breast_redness, nipple_discharge_bloody]
  rare: [breast_swelling, nipple_rash]
  against: [fever, breast_skin_dimpling, weight_loss]
urgency: soon
lasts: [4w, 1y]
care: [stop_smoking]
advice: [Do not squeeze the nipple., Have any new nipple change checked.]
watch: ['The discharge is bloody, or the breast gets red and hot.']
