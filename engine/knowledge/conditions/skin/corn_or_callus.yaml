name: Corn or callus
lay: Hard skin from rubbing
aka: [corn, callus, heloma, callosity]
icd10: L84
about: Rubbing or pressure has made a patch of thick, hard skin.
incidence: {3: 0, 18: 120, 45: 350, 80: 850}
female: 0.6
risks: {tight_footwear: 5, running_or_jumping_sport: 1.7, repetitive_activity: 1.6, strenuous_exercise: 1.4}
duration: [3w, 2y]
choices: {onset: [gradual], severity: [mild]}
opens: [hard_skin, foot_pain, skin_spot]
findings:
  always: [hard_skin]
  0.6: [foot_pain, skin_spot_on_sole, skin_spot_rough_scaly]
  common: [forefoot_pain, toe_pain]
  0.3: [pain_worse_with_use, skin_spot]
  occasional: [forefoot_pain_pebble, dry_skin, heel_pain]
  0.1: [bunion, skin_lump, limp, big_toe_pain, skin_spot_unchanged, symptoms_recurrent]
  rare: [friction_blister]
  against: [skin_spot_black_dots, fever]
urgency: self_care
raises:
  - {when: {any: [diabetes, peripheral_artery_history]}, to: soon}
service: pharmacy
lasts: [2w, 3mo]
advice: [Wear roomy shoes and use a soft pad., Do not cut it.]
watch: ['It bleeds, leaks or turns red.']
