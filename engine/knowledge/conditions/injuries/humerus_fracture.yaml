name: Humerus fracture
lay: Broken upper arm
aka: [proximal humerus fracture, humeral shaft fracture, fractured neck of humerus, broken shoulder]
icd10: S42.309A
about: The bone between the shoulder and elbow is broken. It often follows a fall in later life.
incidence: {0: 8, 10: 45, 30: 18, 60: 110, 85: 450}
female: 0.7
risks: {osteoporosis_history: 3, frailty: 2}
requires: [injury]
duration: [30min, 2d]
choices: {onset: [sudden], severity: [severe]}
opens: [arm_pain, shoulder_pain, injury, cannot_lift_arm]
findings:
  always: [xray_fracture]
  0.88: [arm_pain, bony_tenderness, injury_fall]
  usual: [shoulder_pain, shoulder_pain_on_raising_arm, limb_pain_severe, arm_swelling, bruising, not_using_limb,
      pain_worse_with_use, arm_weakness, numbness_arm, cannot_lift_arm]
  common: [joint_cannot_move, injury_fall_on_outstretched_hand, joint_pain, shoulder_stiffness]
  0.4: [numbness_hands]
  occasional: [limb_deformity, pop_at_onset, joint_swelling, injury_direct_blow, elbow_pain, wrist_drop,
      limb_weakness, injury_twisting, shoulder_pain_at_night]
  rare: [injury_road_accident, injury_during_sport, wound, numbness, joint_grinding, hand_swelling, head_injury]
  against: [fever]
urgency: emergency
lasts: [6w, 4mo]
resources: [ecg_xray, specialist]
care: [pain_relief, no_driving]
advice: ['Rest the arm in a sling, and take off rings.']
watch: ['The hand goes numb, cold or floppy.']
