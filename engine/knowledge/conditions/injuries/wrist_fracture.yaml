name: Wrist fracture
lay: Broken wrist
aka: [broken wrist, fractured wrist, distal radius fracture, Colles fracture, buckle fracture of the wrist]
icd10: S52.509A
about: A bone at the wrist may be broken, often by a fall on the hand. It needs an X-ray, and often a splint or cast.
incidence: {0: 5, 3: 200, 11: 750, 25: 170, 45: 170, 65: 450, 85: 650}
female: 0.55
risks: {osteoporosis_history: 3, steroid_use: 1.5, frailty: 1.5}
requires: [injury]
duration: [20min, 3d]
choices: {onset: [sudden], severity: [severe, moderate]}
opens: [wrist_pain, injury, arm_pain, wrist_swelling, limb_deformity]
findings:
  always: [wrist_pain, xray_fracture]
  0.9: [numbness_hands, grip_weakness]
  0.88: [bony_tenderness, injury_fall, wrist_swelling]
  0.8: [injury_fall_on_outstretched_hand]
  usual: [pain_worse_with_use]
  0.6: [numbness_hands_thumb_side]
  common: [bruising, limb_pain_severe, joint_cannot_move, joint_pain, wrist_pain_thumb_side]
  0.3: [limb_deformity, arm_pain, hand_pain, joint_swelling, not_using_limb, injury_during_sport]
  occasional: [pain_on_gripping, injury_twisting]
  0.15: [hand_swelling, arm_swelling, pop_at_onset, joint_stiffness, limb_weakness, injury_direct_blow, thumb_base_pain]
  0.08: [numbness, wound]
  rare: [injury_road_accident, injury_crush, elbow_pain, crying_excessively, joint_grinding]
  against: [fever]
urgency: emergency
lasts: [4w, 3mo]
resources: [ecg_xray, procedure]
care: [pain_relief, no_driving]
advice:
  - Take off rings and watches, and rest the arm in a sling.
  - Cool it with ice wrapped in a towel, and do not try to straighten it.
watch: ['The fingers go numb, cold or pale.', Bone shows through the skin.]
