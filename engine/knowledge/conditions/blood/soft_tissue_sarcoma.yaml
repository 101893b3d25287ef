name: Soft tissue sarcoma
lay: Cancer of muscle or fat
aka: [sarcoma, liposarcoma, leiomyosarcoma, rhabdomyosarcoma]
icd10: C49.9
about: This rare cancer forms a deep lump that keeps growing. It needs a scan.
incidence: {0: 1, 30: 2, 60: 7, 82: 16}
female: 0.45
risks: {radiation_exposure: 6, lymph_nodes_removed: 2}
duration: [1mo, 1y]
choices: {onset: [gradual], severity: [mild, moderate]}
opens: [skin_lump]
findings:
  always: [skin_lump]
  0.88: [skin_lump_growing]
  usual: [skin_lump_hard_deep, skin_lump_large, leg_swelling_one_sided, leg_pain_one_sided]
  occasional: [leg_pain, thigh_pain, leg_swelling, weight_loss, fatigue]
  rare: [arm_swelling, arm_pain, abdominal_lump, numbness, limp, abdominal_swelling, groin_lump, appetite_loss]
  against: [skin_lump_pus, skin_lump_central_pore, skin_lump_soft_mobile, fever]
urgency: soon
lasts: ongoing
resources: [scan, specialist]
advice: [Ask for a scan within two weeks.]
watch: ['The limb goes numb, or the lump bleeds.']
