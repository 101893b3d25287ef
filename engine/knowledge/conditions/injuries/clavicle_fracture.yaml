name: Clavicle fracture
lay: Broken collarbone
aka: [fractured clavicle, collarbone fracture, clavicular fracture]
icd10: S42.009A
about: The collarbone has broken, often from a fall on the shoulder. Most heal in a sling.
incidence: {0: 30, 5: 90, 16: 140, 40: 45, 85: 70}
female: 0.3
requires: [injury]
duration: [20min, 2d]
choices: {onset: [sudden], severity: [severe, moderate]}
opens: [shoulder_pain, injury, collarbone_pain, not_using_limb]
findings:
  always: [xray_fracture, bony_tenderness]
  0.9: [numbness_arm, collarbone_pain]
  0.88: [shoulder_pain]
  usual: [shoulder_pain_top, shoulder_pain_on_raising_arm, injury_fall, pain_worse_with_use, arm_weakness]
  common: [bruising, limb_deformity, injury_during_sport, not_using_limb, limb_pain_severe, joint_swelling,
      pop_at_onset, cannot_lift_arm, joint_pain]
  occasional: [injury_direct_blow, injury_fall_on_outstretched_hand, injury_road_accident, arm_pain,
      joint_cannot_move, skin_lump, joint_grinding, shoulder_stiffness, shoulder_pain_front, chest_injury]
  0.1: [limb_weakness, arm_swelling, neck_pain, head_injury]
  rare: [chest_pain, wound, numbness, injury_high_energy, assault, crying_excessively]
urgency: emergency
lasts: [4w, 3mo]
resources: [ecg_xray]
care: [pain_relief, no_driving]
advice: ['Rest the arm in a sling, and use a wrapped cold pack.']
watch: ['You get short of breath, or the arm goes numb.', The bone pushes hard against the skin.]
