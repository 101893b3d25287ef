name: Hip osteoarthritis
lay: Hip arthritis
aka: [coxarthrosis, osteoarthritis of the hip, degenerative hip disease]
icd10: M16.9
about: The hip joint has worn. It aches in the groin on walking and feels stiff after rest.
incidence: {25: 0, 40: 50, 55: 380, 72: 950, 85: 950}
female: 0.58
risks: {obesity: 2, arthritis_history: 3, previous_joint_injury: 2}
duration: [2mo, 6y]
choices: {onset: [gradual], severity: [moderate]}
opens: [hip_pain, groin_pain, limp, knee_pain]
findings:
  0.95: [hip_pain]
  0.9: [thigh_pain, back_pain_lower]
  0.85: [pain_worse_with_use]
  usual: [hip_pain_groin, joint_stiffness, morning_stiffness_brief, hip_stiffness, leg_pain_one_sided]
  common: [limp, groin_pain, joint_pain, knee_pain_front]
  0.3: [reduced_mobility, leg_pain]
  occasional: [knee_pain, buttock_pain, joint_grinding, hip_pain_outer, insomnia, back_pain, leg_pain_at_night,
      leg_pain_on_walking_eased_by_rest, hip_pain_lying_on_side, symptoms_recurrent]
  against: [fever, morning_stiffness_long, joint_hot_red, numbness, leg_pain_eased_bending_forward]
urgency: soon
lasts: ongoing
resources: [ecg_xray]
care: [keep_moving, pain_relief]
advice: ['Keep active with walking, cycling or swimming.', A stick in the other hand helps.]
watch: ['You suddenly cannot stand on the leg, or you get a fever.']
