name: Patellar tendinopathy
lay: Jumper's knee
aka: [patellar tendinitis, patellar tendonitis, infrapatellar tendinopathy]
icd10: M76.50
about: The tendon just below the kneecap is sore from jumping or running.
incidence: {9: 0, 19: 220, 35: 140, 65: 15}
female: 0.3
risks: {strenuous_exercise: 3, repetitive_activity: 3, running_or_jumping_sport: 10}
duration: [2w, 1y]
choices: {onset: [gradual], severity: [mild, moderate]}
opens: [knee_pain]
findings:
  always: [knee_pain]
  0.9: [knee_pain_below_kneecap, pain_worse_with_use, morning_stiffness_brief, injury_during_sport]
  usual: [knee_pain_front]
  common: [knee_pain_on_stairs]
  occasional: [joint_pain, joint_stiffness, injury, bony_tenderness, symptoms_recurrent]
  0.1: [knee_swelling, limp]
  against: [knee_locking, knee_giving_way, fever, joint_effusion]
urgency: self_care
raises:
  - {when: {any: [duration >= 6w, severity = severe]}, to: soon}
lasts: [6w, 6mo]
care: [keep_moving, pain_relief]
advice: ['Cut back on jumping, then build strength slowly.']
watch: [You feel a pop and cannot straighten the knee.]
