name: Hand osteoarthritis
lay: Arthritis of the fingers and thumb
aka: [nodal osteoarthritis, thumb base osteoarthritis, Heberden's nodes, osteoarthritis of the hands]
icd10: M19.049
about: The finger or thumb joints have worn and become knobbly. They ache with use.
incidence: {28: 0, 42: 70, 58: 650, 75: 850}
female: 0.74
risks: {arthritis_history: 3, repetitive_activity: 1.7, postmenopausal: 1.5, obesity: 1.3, family_same_problem: 2,
    previous_joint_injury: 1.5}
duration: [3mo, 10y]
choices: {onset: [gradual], severity: [mild, moderate]}
opens: [hand_pain, joint_pain, joint_stiffness, finger_joint_knobs]
findings:
  0.93: [hand_pain]
  0.9: [grip_weakness, finger_swelling, wrist_pain_thumb_side]
  usual: [finger_joint_pain, joint_pain, pain_worse_with_use, joint_stiffness, morning_stiffness_brief]
  0.65: [finger_joint_knobs]
  0.6: [pain_on_gripping]
  common: [thumb_base_pain, joint_pain_several, joint_pain_symmetrical, limb_weakness]
  0.3: [joint_swelling, hand_swelling]
  occasional: [joint_grinding, joint_swelling_several, knee_pain, clumsiness, wrist_pain, joint_nodules,
      symptoms_recurrent]
  rare: [finger_bent_fixed, skin_lump]
  against: [morning_stiffness_long, fever, raised_crp_or_esr]
urgency: soon
lasts: ongoing
care: [keep_moving, pain_relief, anti_inflammatory]
advice: ['Keep your hands moving, and use aids for gripping.']
watch: ['A joint turns hot, red and swollen.']
