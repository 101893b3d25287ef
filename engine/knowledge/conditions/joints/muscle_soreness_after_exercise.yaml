name: Delayed onset muscle soreness
lay: Sore muscles after exercise
aka: [DOMS, post-exercise myalgia, exercise-induced muscle soreness]
icd10: M79.10
about: Muscles ache a day or two after unusual effort. They recover by themselves.
incidence: {4: 30, 16: 500, 30: 650, 55: 350, 80: 70}
risks: {strenuous_exercise: 60, running_or_jumping_sport: 2}
duration: [12h, 4d]
choices: {onset: [hours, days], severity: [mild, moderate]}
opens: [body_aches, leg_pain, arm_pain, muscle_stiffness]
findings:
  0.85: [leg_pain_both]
  usual: [pain_worse_with_use, thigh_pain]
  0.6: [body_aches, muscle_stiffness, leg_pain]
  common: [calf_pain]
  0.3: [arm_pain]
  occasional: [fatigue, back_pain, shoulder_pain, buttock_pain, muscle_cramps, leg_pain_one_sided, joint_stiffness]
  0.1: [back_stiffness, neck_pain]
  rare: [general_weakness, limp]
  against: [fever, dark_urine, cola_urine, pop_at_onset]
urgency: self_care
lasts: [2d, 7d]
care: [keep_moving, fluids, pain_relief]
advice: [Move gently and take a warm bath.]
watch: ['Your urine turns dark brown, or a limb is very swollen or weak.']
