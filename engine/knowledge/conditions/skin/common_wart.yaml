name: Common wart
lay: Wart
aka: [verruca vulgaris, viral wart, hand wart]
icd10: B07.8
about: A virus has made a small, rough, harmless growth. Most go by themselves.
incidence: {0: 10, 4: 500, 11: 1600, 22: 650, 50: 250, 85: 90}
female: 0.5
risks: {weak_immunity: 3, swimming: 1.5, nursery_or_school: 1.5}
duration: [3w, 2y]
choices: {onset: [gradual], severity: [mild]}
opens: [skin_spot, skin_lump]
findings:
  always: [skin_spot]
  0.9: [skin_spot_warty]
  usual: [rash_hands, rash_bumps]
  common: [skin_spot_rough_scaly, skin_spot_black_dots, rash_over_6_weeks]
  occasional: [skin_lump, hard_skin, skin_spot_unchanged, rash, rash_spreading, rash_knuckles, rash_scaly]
  0.1: [skin_spot_changing, rash_face, rash_elbows_knees, symptoms_recurrent]
  rare: [skin_spot_bleeding_crusting, itching]
  against: [skin_spot_irregular, skin_spot_mole, fever]
urgency: self_care
service: pharmacy
lasts: [2mo, 2y]
advice: [Do not pick it., Ask a pharmacist about wart treatment.]
watch: ['It bleeds, changes or grows quickly.']
