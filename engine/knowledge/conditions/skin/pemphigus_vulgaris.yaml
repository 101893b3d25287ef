name: Pemphigus vulgaris
lay: Fragile blisters and mouth sores
aka: [pemphigus, oral pemphigus, intraepidermal autoimmune blistering disease]
icd10: L10.0
about: The immune system is causing thin blisters that burst, often first in the mouth.
incidence: {12: 0, 30: 0.4, 55: 1.4, 85: 1.6}
female: 0.58
risks: {autoimmune_history: 3}
duration: [2w, 6mo]
choices: {onset: [gradual], severity: [severe, moderate]}
opens: [mouth_ulcers, rash, mouth_pain]
findings:
  0.9: [mouth_ulcers, mouth_ulcers_multiple, rash_blisters, rash_blisters_fragile]
  usual: [rash, mouth_pain, rash_painful, nikolsky_sign, rash_trunk, autoantibodies_positive]
  0.6: [mouth_ulcers_not_healing]
  common: [painful_swallowing, rash_weeping, rash_scalp, rash_peeling]
  0.3: [weight_loss, rash_face, rash_red, skin_ulcer, rash_over_6_weeks, rash_spreading]
  occasional: [gum_bleeding, genital_sores, hoarse_voice, fatigue, difficulty_swallowing, sore_throat, gum_pain,
      rash_widespread, rash_groin_folds, rash_arms, sore_tongue, appetite_loss, slow_healing]
  0.1: [skin_peeling_sheets, rash_itchy, lip_blisters, nosebleed, red_eye, rash_legs]
  against: [fever, rash_blisters_large_tense]
urgency: today
lasts: ongoing
advice: [Eat soft food and cover raw skin with a non-stick dressing.]
watch: ['You cannot drink, get a fever or large areas become raw.']
