name: Plantar wart
lay: Verruca
aka: [verruca plantaris, foot wart, mosaic wart]
icd10: B07.0
about: A wart on the sole has been pressed flat by walking.
incidence: {1: 0, 5: 350, 12: 1100, 25: 400, 55: 150, 85: 40}
female: 0.53
risks: {swimming: 3, barefoot_exposure: 2, weak_immunity: 2, nursery_or_school: 1.4}
duration: [3w, 1y]
choices: {onset: [gradual], severity: [mild]}
opens: [skin_spot, foot_pain, hard_skin]
findings:
  always: [skin_spot]
  0.9: [skin_spot_on_sole]
  usual: [skin_spot_warty, skin_spot_black_dots]
  common: [foot_pain, hard_skin, skin_spot_rough_scaly, forefoot_pain]
  0.3: [heel_pain, forefoot_pain_pebble]
  occasional: [skin_lump, pain_worse_with_use]
  0.1: [limp, toe_pain, skin_spot_unchanged, skin_spot_changing, big_toe_pain]
  against: [fever, skin_spot_irregular]
urgency: self_care
raises:
  - {when: diabetes, to: soon}
service: pharmacy
lasts: [2mo, 2y]
advice: [Cover it when swimming and ask a pharmacist about treatment.]
watch: ['It bleeds, darkens or stops you walking.']
