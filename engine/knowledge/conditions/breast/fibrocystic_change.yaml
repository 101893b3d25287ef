name: Fibrocystic breast change
lay: Lumpy, tender breasts
aka: [fibrocystic breast disease, fibrocystic breasts, fibroadenosis, benign breast nodularity]
icd10: N60.19
about: Hormones make the breasts lumpy and sore, most of all before a period. It is harmless.
incidence: {11: 0, 20: 200, 38: 700, 48: 650, 58: 60, 75: 10}
female: 1
risks: {high_caffeine: 1.3, oestrogen_use: 1.3}
duration: [3w, 3y]
choices: {onset: [gradual], severity: [mild, moderate]}
opens: [breast_lump, breast_pain]
findings:
  0.9: [breast_lump]
  0.8: [breast_pain, breast_pain_cyclical, breast_lump_changes_with_cycle, breast_lump_tender]
  usual: [breast_swelling_both]
  common: [symptoms_before_periods, breast_swelling, breast_lump_smooth_mobile, symptoms_recurrent,
      nipple_discharge_thick_green]
  0.08: [nipple_discharge, breast_pain_one_sided, sore_nipples]
  against: [breast_lump_hard_fixed, breast_skin_dimpling, breast_redness, fever, nipple_discharge_bloody, weight_loss,
      nipple_inversion]
urgency: soon
lasts: ongoing
care: [pain_relief]
advice: [Wear a well-fitting bra., Have any new lump checked.]
watch: ['One lump stays after your period, or the skin or nipple changes.']
