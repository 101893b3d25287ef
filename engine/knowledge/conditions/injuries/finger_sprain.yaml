name: Finger sprain
lay: Sprained finger or thumb
aka: [jammed finger, thumb sprain, volar plate injury, staved finger]
icd10: S63.619A
about: A finger or thumb has been bent too far. The joint is sore and puffy, but it still bends and straightens.
incidence: {2: 20, 13: 700, 28: 330, 55: 120, 85: 50}
female: 0.42
requires: [injury]
duration: [1h, 10d]
choices: {onset: [sudden], severity: [mild, moderate]}
opens: [hand_pain, injury, hand_swelling, finger_swelling]
findings:
  always: [hand_pain]
  0.9: [grip_weakness, finger_swelling]
  usual: [finger_joint_pain, hand_swelling, pain_worse_with_use]
  0.6: [injury_during_sport, injury_stubbed_or_jammed]
  common: [joint_stiffness, injury_direct_blow, injury_twisting, joint_swelling, joint_pain, bruising]
  occasional: [thumb_base_pain, injury_fall, pain_on_gripping, injury_sudden_stretch, finger_pain_on_straightening,
      limb_weakness, injury_fall_on_outstretched_hand]
  0.1: [bony_tenderness]
  rare: [pop_at_onset, fingertip_pain, injury_crush, wrist_pain, ligament_laxity, joint_cannot_move]
  against: [limb_deformity, xray_fracture]
urgency: self_care
raises:
  - {when: {any: [finger_bent_fixed, joint_cannot_move, bony_tenderness, numbness]}, to: today}
lasts: [1w, 6w]
resources: [ecg_xray]
care: [sprain_care, pain_relief]
advice: ['Take off rings, and tape the finger loosely to the next one.']
watch: [You cannot straighten the tip or pinch with the thumb.]
