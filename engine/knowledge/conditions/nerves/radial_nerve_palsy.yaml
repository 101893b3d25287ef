name: Radial nerve palsy
lay: Dropped wrist from a squashed nerve
aka: [Saturday night palsy, radial neuropathy, honeymoon palsy]
icd10: G56.30
about: A nerve in the upper arm has been squashed, often in deep sleep. The wrist will not lift.
incidence: {5: 0.3, 25: 6, 55: 9, 85: 5}
female: 0.3
risks: {limb_pressure: 40, awkward_sleep_position: 15, recent_binge_drinking: 8, heavy_alcohol: 3}
duration: [2h, 2w]
choices: {onset: [sudden, hours], severity: [moderate]}
opens: [wrist_drop, limb_weakness, numbness]
findings:
  always: [limb_weakness]
  0.95: [wrist_drop]
  usual: [numbness, numbness_hands, numbness_back_of_hand, grip_weakness]
  common: [arm_weakness]
  occasional: [numbness_arm, numbness_hands_thumb_side, clumsiness]
  0.1: [arm_pain, injury, wrist_pain, hand_pain]
  against: [face_droop, speech_difficulty, leg_weakness, numbness_hands_little_finger_side, one_sided_numbness]
urgency: today
lasts: [3w, 4mo]
care: [no_driving]
advice: ['Support the wrist, and keep the fingers moving.']
watch: ['Your face droops, your speech changes or a leg is weak.']
