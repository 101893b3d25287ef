name: Wrist sprain
lay: Sprained wrist
aka: [wrist ligament injury, twisted wrist, wrist ligament sprain]
icd10: S63.509A
about: The bands that hold the wrist together have been stretched. The wrist is sore but still moves.
incidence: {2: 10, 12: 600, 25: 350, 55: 180, 85: 130}
requires: [injury]
duration: [1h, 10d]
choices: {onset: [sudden, hours], severity: [mild, moderate]}
opens: [wrist_pain, injury, wrist_swelling, hand_pain]
findings:
  always: [wrist_pain]
  0.9: [grip_weakness]
  usual: [pain_worse_with_use, injury_fall, injury_fall_on_outstretched_hand]
  common: [wrist_swelling, injury_twisting, injury_during_sport, pain_on_gripping]
  occasional: [bruising, joint_stiffness, joint_pain, joint_swelling, hand_pain, injury_sudden_stretch, limb_weakness,
      injury_direct_blow]
  0.1: [wrist_pain_thumb_side, bony_tenderness]
  rare: [arm_pain, hand_swelling, pop_at_onset, joint_grinding, injury_stubbed_or_jammed]
  against: [limb_deformity, xray_fracture, limb_pain_severe, fever]
urgency: self_care
raises:
  - {when: {any: [bony_tenderness, wrist_pain_thumb_side, joint_cannot_move, numbness]}, to: today}
  - {when: duration >= 2w, to: soon}
lasts: [1w, 6w]
resources: [ecg_xray]
care: [sprain_care, pain_relief]
advice: ['Take off rings, and start gentle movement after two days.']
watch: [It hurts to press at the base of the thumb., 'You cannot grip, or it is no better in a few days.']
