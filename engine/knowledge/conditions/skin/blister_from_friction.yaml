name: Friction blister
lay: Blister from rubbing
aka: [foot blister, shoe blister, rubbing blister]
icd10: S90.829A
about: Rubbing has lifted the top layer of skin, and fluid has filled the gap.
incidence: {1: 0, 8: 200, 24: 400, 55: 180, 85: 70}
female: 0.5
risks: {tight_footwear: 10, strenuous_exercise: 5, running_or_jumping_sport: 4}
duration: [3h, 5d]
choices:
  onset: [hours]
  severity: [mild]
opens: [friction_blister, foot_pain]
findings:
  always: [friction_blister]
  0.9: [rash_blisters]
  usual: [rash_feet, rash_painful]
  0.6: [foot_pain]
  common: [heel_pain, rash_red]
  0.3: [toe_pain]
  occasional: [rash, rash_hands]
  0.1: [limp, hand_pain]
  against: [fever, rash_itchy, rash_widespread]
urgency: self_care
raises:
- {when: diabetes, to: today}
lasts: [3d, 10d]
service: pharmacy
advice: [Cover it with a soft plaster and do not burst it.]
watch: [It fills with pus or redness spreads.]
