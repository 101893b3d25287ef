name: Acute calcium pyrophosphate arthritis
lay: Pseudogout (calcium crystals in a joint)
aka: [pseudogout, CPPD, calcium pyrophosphate deposition disease, chondrocalcinosis]
icd10: M11.20
about: Calcium crystals have inflamed a joint, often the knee or wrist. Infection must be ruled out.
incidence: {35: 0, 55: 10, 70: 60, 85: 200}
female: 0.55
risks: {arthritis_history: 3, recent_surgery: 3, recent_hospital_stay: 2.5, diuretic: 1.5}
duration: [12h, 10d]
choices: {onset: [hours, days], severity: [severe, moderate]}
opens: [knee_pain, joint_pain, joint_swelling, joint_hot_red, wrist_pain]
findings:
  0.9: [joint_pain, joint_swelling]
  usual: [joint_hot_red, joint_effusion, raised_crp_or_esr]
  0.6: [knee_pain, knee_swelling]
  common: [joint_stiffness, pain_worse_with_use, limp, symptoms_recurrent, limb_pain_severe]
  0.3: [wrist_pain, wrist_swelling, pain_starts_overnight]
  occasional: [joint_cannot_move, cannot_bear_weight, raised_white_cells, getting_worse_quickly]
  0.12: [fever]
  0.1: [hand_swelling, reduced_mobility, joint_swelling_several]
  0.08: [shoulder_pain, ankle_pain, elbow_pain, malaise, joint_pain_several, high_calcium, hand_pain, elbow_swelling,
      hip_pain]
  rare: [neck_pain, neck_stiffness, foot_pain]
  against: [big_toe_pain, rigors, raised_urate, high_fever]
urgency: today
raises:
  - {when: fever, to: emergency}
lasts: [1w, 3w]
resources: [labs, ecg_xray, procedure]
care: [pain_relief]
advice: [Rest the joint and cool it with wrapped ice.]
watch: [You get a fever or feel ill.]
