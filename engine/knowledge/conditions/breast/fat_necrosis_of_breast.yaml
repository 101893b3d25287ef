name: Fat necrosis of the breast
lay: A breast lump after a knock or surgery
aka: [breast fat necrosis, traumatic fat necrosis, oil cyst]
icd10: N64.1
about: Bruised fat in the breast has formed a firm lump. It is harmless but can feel like cancer.
incidence: {14: 0, 30: 8, 55: 30, 80: 20}
female: 0.99
risks: {recent_surgery: 8, obesity: 2, radiation_exposure: 5, anticoagulant: 2, cancer_history: 2}
duration: [1w, 6mo]
choices: {onset: [gradual], severity: [mild]}
opens: [breast_lump]
findings:
  always: [breast_lump]
  0.9: [breast_pain_one_sided]
  0.6: [injury, chest_injury, injury_direct_blow]
  0.4: [bruising, breast_lump_hard_fixed, breast_lump_tender]
  0.25: [breast_pain, breast_skin_dimpling, injury_road_accident]
  0.1: [breast_redness, nipple_inversion, breast_lump_smooth_mobile]
  rare: [breast_swelling]
  against: [fever, weight_loss, nipple_discharge_bloody, breast_lump_changes_with_cycle]
urgency: soon
lasts: [2mo, 1y]
advice: ['Have it checked within two weeks, even if you recall a knock.']
watch: ['It grows, or the breast turns red and hot.']
