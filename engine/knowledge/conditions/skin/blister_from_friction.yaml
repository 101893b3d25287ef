name: Friction blister
lay: Blister from rubbing
aka: [foot blister, shoe blister, rubbing blister]
icd10: S90.829A
about: Rubbing has lifted the top layer of skin, and fluid has filled the gap.
incidence: {1: 0, 8: 200, 24: 400, 55: 180, 85: 70}
female: 0.5
risks: {tight_footwear: 10, strenuous_exercise: 5, running_or_jumping_sport: 4, repetitive_activity: 2}
duration: [3h, 5d]
choices: {onset: [hours], severity: [mild]}
opens: [friction_blister, foot_pain]
findings:
  always: [friction_blister]
  0.9: [rash_blisters]
  usual: [rash_feet, rash_painful]
  0.6: [foot_pain]
  common: [heel_pain, rash_red]
  0.3: [toe_pain]
  occasional: [rash, rash_hands, rash_where_touched, pain_worse_with_use, rash_palms_soles, rash_blisters_large_tense]
  0.1: [limp, hand_pain, forefoot_pain, big_toe_pain, rash_weeping, rash_peeling, hard_skin]
  against: [fever, rash_itchy, rash_widespread]
urgency: self_care
raises:
  - {when: diabetes, to: today}
service: pharmacy
lasts: [3d, 10d]
advice: [Cover it with a soft plaster and do not burst it.]
watch: [It fills with pus or redness spreads.]
