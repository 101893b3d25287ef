name: Subungual haematoma
lay: Blood under a nail
aka: [subungual hematoma, bruised nail, black toenail from injury, runner's toe]
icd10: S60.10XA
about: A knock or squeeze has trapped blood under the nail. It throbs at first, then grows out over months.
incidence: {0: 15, 4: 160, 30: 150, 80: 30}
female: 0.38
risks: {running_or_jumping_sport: 2, tight_footwear: 2}
duration: [1h, 7d]
choices: {onset: [sudden, hours], severity: [moderate, mild]}
opens: [nail_change, injury, hand_pain, foot_pain, nail_blood_under]
findings:
  always: [nail_change, nail_blood_under]
  0.9: [fingertip_pain, finger_swelling]
  0.88: [injury]
  usual: [toe_pain, big_toe_pain]
  common: [injury_crush, injury_direct_blow, bruising, foot_pain, hand_pain]
  occasional: [injury_stubbed_or_jammed, hand_swelling, pain_worse_with_use, injury_during_sport]
  rare: [nail_lifting, nail_dark_streak, limb_pain_severe, wound, limp, foot_swelling, bony_tenderness]
  against: [fever]
urgency: self_care
raises:
  - {when: {any: [limb_pain_severe, wound, nail_lifting, joint_cannot_move]}, to: today}
lasts: [3d, 6mo]
resources: [procedure]
care: [sprain_care, pain_relief]
advice: [Do not pierce or pull off the nail.]
watch: ['The pain is severe, or blood fills over half the nail.', A dark mark does not grow out.]
