name: Gout
lay: Gout
aka: [acute gout, gouty arthritis, gout flare, gout attack, podagra, crystal arthritis]
icd10: M10.9
about: Sharp crystals have formed in a joint, often the big toe. It quickly becomes hot, swollen and very painful.
incidence: {14: 0, 22: 30, 40: 350, 60: 800, 80: 1000}
female: 0.22
risks: {gout_history: 25, diuretic: 2.4, heavy_alcohol: 2.5, recent_binge_drinking: 2.5, obesity: 2,
    kidney_disease: 2.5, hypertension: 1.7, diabetes: 1.3, high_cholesterol: 1.3, family_same_problem: 2,
    low_fluid_intake: 1.5}
duration: [8h, 6d]
choices: {onset: [hours, sudden], severity: [severe, moderate]}
opens: [foot_pain, joint_pain, joint_hot_red, joint_swelling, knee_pain, ankle_pain, foot_swelling, hand_pain]
findings:
  0.9: [joint_pain]
  0.85: [rash_red, ankle_swelling]
  usual: [joint_swelling, joint_hot_red, foot_pain, big_toe_pain, raised_urate, leg_swelling_one_sided,
      finger_joint_pain, finger_swelling]
  0.7: [rash_hot_swollen_area, rash_painful, rash_feet]
  0.6: [pain_starts_overnight, limb_pain_severe, foot_swelling, limp, raised_crp_or_esr]
  common: [toe_pain, symptoms_recurrent, pain_worse_with_use]
  0.35: [elbow_swelling_tip]
  0.3: [pain_from_light_touch]
  0.25: [joint_stiffness, joint_cannot_move, rash, joint_effusion, raised_white_cells, forefoot_pain]
  occasional: [foot_pain_midfoot, ankle_pain_outer]
  0.15: [knee_pain, knee_swelling, ankle_pain, leg_swelling, cannot_bear_weight, bony_tenderness, getting_worse_quickly]
  0.12: [wrist_pain, hand_pain, wrist_swelling, hand_swelling]
  0.1: [joint_nodules, insomnia, elbow_swelling, skin_lump]
  0.07: [fever, malaise, elbow_pain, joint_pain_several]
  rare: [chills, joint_swelling_several, heel_pain, finger_joint_knobs, leg_pain]
  against: [rigors, high_fever, rash_itchy]
varies:
  - when: age >= 60y
    findings:
      0.25: [hand_pain, hand_swelling, joint_pain_several, knee_pain]
      occasional: [joint_nodules, joint_swelling_several, wrist_pain]
urgency: today
raises:
  - {when: {any: [fever, rigors, weak_immunity]}, to: emergency}
lasts: [3d, 2w]
resources: [labs]
care: [anti_inflammatory, fluids]
advice:
  - Rest and raise the joint, and cool it with ice wrapped in a towel.
  - If you have medicine prescribed for attacks, take it as directed.
watch: ['You get a fever, shivers or feel ill.', The redness spreads away from the joint.]
