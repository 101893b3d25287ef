name: Slipped capital femoral epiphysis
lay: A slipped growth plate in the hip
aka: [SCFE, SUFE, slipped upper femoral epiphysis]
icd10: M93.003
about: The ball of the hip has slipped on its growth plate. It needs an operation soon to stop it slipping more.
incidence: {6: 0, 10: 12, 13: 28, 15: 12, 19: 0}
female: 0.38
risks: {obesity: 12, thyroid_history: 3}
duration: [3d, 4mo]
choices: {onset: [gradual, days], severity: [moderate]}
opens: [hip_pain, limp, knee_pain, groin_pain, leg_pain]
findings:
  0.92: [limp]
  usual: [hip_pain, pain_worse_with_use, hip_pain_groin, thigh_pain]
  common: [knee_pain, groin_pain, leg_pain, leg_pain_one_sided, joint_stiffness, hip_stiffness, thigh_pain_inner]
  occasional: [cannot_bear_weight, joint_pain, reduced_mobility]
  0.12: [injury, weight_gain]
  0.1: [joint_cannot_move, limb_pain_severe]
  against: [fever, knee_swelling, joint_hot_red]
urgency: emergency
lasts: [2mo, 6mo]
resources: [ecg_xray, specialist]
advice: [Do not walk on the leg.]
watch: [The pain suddenly gets much worse.]
