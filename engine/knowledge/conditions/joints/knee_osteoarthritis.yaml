name: Osteoarthritis of the knee
lay: Knee arthritis
aka: [knee osteoarthritis, osteoarthritis, degenerative joint disease of the knee, gonarthrosis,
    wear and tear arthritis]
icd10: M17.9
about: The smooth lining of the knee has thinned over the years. The joint aches with use and stiffens with rest.
incidence: {22: 0, 35: 80, 50: 900, 65: 2200, 80: 2500}
female: 0.6
risks: {obesity: 3, arthritis_history: 5, repetitive_activity: 1.5, previous_joint_injury: 2.5,
    kneeling_or_leaning: 1.5}
duration: [1mo, 6y]
choices: {onset: [gradual], severity: [moderate, mild]}
opens: [knee_pain, joint_pain, knee_swelling, joint_stiffness]
findings:
  always: [knee_pain]
  usual: [joint_pain, pain_worse_with_use, knee_pain_on_stairs, joint_stiffness, morning_stiffness_brief]
  0.55: [joint_grinding]
  common: [knee_pain_inner, knee_pain_front]
  0.3: [knee_swelling, joint_swelling, limp, reduced_mobility, joint_pain_symmetrical, symptoms_recurrent]
  occasional: [knee_giving_way, joint_effusion, knee_pain_outer, knee_pain_back, leg_pain, joint_pain_several,
      bony_tenderness, leg_pain_on_walking_eased_by_rest]
  0.1: [knee_locking, hip_pain, knee_swelling_behind, insomnia]
  rare: [hand_pain, muscle_wasting, bowed_legs]
  against: [fever, joint_hot_red, morning_stiffness_long, raised_crp_or_esr]
urgency: soon
lasts: ongoing
resources: [ecg_xray]
care: [keep_moving, pain_relief]
advice: ['Gentle, regular exercise makes the knee stronger and less sore.', Wear shoes with good support.]
watch: ['The knee becomes hot, red and swollen.', 'It locks, or you cannot put weight on it.']
