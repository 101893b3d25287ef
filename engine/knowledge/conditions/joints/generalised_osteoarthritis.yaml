name: Generalised osteoarthritis
lay: Wear-related arthritis in many joints
aka: [polyarticular osteoarthritis, primary generalised osteoarthritis, polyosteoarthritis]
icd10: M15.0
about: The smooth lining of several joints has worn. They ache with use and stiffen briefly after rest.
incidence: {32: 0, 48: 30, 65: 180, 85: 240}
female: 0.72
risks: {obesity: 2.3, arthritis_history: 4, family_same_problem: 2, postmenopausal: 1.5}
duration: [6mo, 10y]
choices: {onset: [gradual], severity: [mild, moderate]}
opens: [joint_pain, joint_stiffness, knee_pain, hand_pain]
findings:
  always: [joint_pain, joint_pain_several]
  usual: [pain_worse_with_use, joint_stiffness, morning_stiffness_brief, knee_pain, hand_pain, finger_joint_pain]
  common: [finger_joint_knobs, joint_grinding, hip_pain, thumb_base_pain, knee_pain_on_stairs, reduced_mobility]
  occasional: [joint_swelling, joint_pain_symmetrical, back_pain, back_pain_lower, neck_pain, big_toe_pain, foot_pain,
      limp, pain_on_gripping, knee_swelling, hip_stiffness, back_stiffness, neck_stiffness, shoulder_pain,
      hand_swelling]
  rare: [finger_swelling, fatigue]
  against: [fever, morning_stiffness_long, joint_hot_red, raised_crp_or_esr]
urgency: soon
lasts: ongoing
care: [pain_relief, keep_moving]
advice: [Keep moving and build up your strength gently.]
watch: ['A joint turns hot and red, or you get a fever.']
