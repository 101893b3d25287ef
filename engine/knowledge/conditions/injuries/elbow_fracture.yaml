name: Elbow fracture
lay: Broken elbow
aka: [supracondylar fracture, radial head fracture, olecranon fracture, fractured elbow]
icd10: S42.409A
about: A bone at the elbow is broken, usually from a fall. The arm is hard to straighten.
incidence: {0: 10, 6: 260, 14: 100, 35: 55, 80: 90}
risks: {osteoporosis_history: 2}
requires: [injury]
duration: [20min, 2d]
choices: {onset: [sudden], severity: [severe, moderate]}
opens: [elbow_pain, injury, arm_pain, elbow_swelling, not_using_limb]
findings:
  always: [elbow_pain, xray_fracture]
  0.9: [numbness_hands, grip_weakness]
  0.88: [injury_fall, elbow_swelling, bony_tenderness]
  usual: [joint_cannot_move, pain_worse_with_use]
  0.6: [injury_fall_on_outstretched_hand]
  common: [not_using_limb, limb_pain_severe, bruising, arm_pain, joint_swelling, joint_pain, joint_effusion,
      joint_stiffness, arm_swelling]
  occasional: [limb_deformity, elbow_pain_outer, injury_during_sport, injury_direct_blow, pop_at_onset,
      elbow_swelling_tip, cannot_lift_arm, elbow_pain_inner, pain_on_gripping, crying_excessively]
  rare: [wrist_pain, wound, numbness, limb_weakness, injury_twisting, injury_road_accident, joint_slipped_out,
      shoulder_pain]
  against: [fever]
urgency: emergency
lasts: [4w, 3mo]
resources: [ecg_xray, specialist]
care: [pain_relief, no_driving]
advice: ['Support the arm as it lies, and do not force it straight.']
watch: ['The hand goes cold, pale or numb.']
