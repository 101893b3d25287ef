name: Patellofemoral pain syndrome
lay: Pain around the kneecap
aka: [runner's knee, chondromalacia patellae, anterior knee pain syndrome]
icd10: M22.2X9
about: The area around the kneecap is overloaded. Stairs, squats and long sitting make it ache.
incidence: {6: 0, 15: 1100, 28: 850, 45: 350, 70: 40}
female: 0.64
risks: {strenuous_exercise: 2, repetitive_activity: 2.5, running_or_jumping_sport: 3}
duration: [2w, 1y]
choices: {onset: [gradual], severity: [mild, moderate]}
opens: [knee_pain]
findings:
  always: [knee_pain]
  0.9: [knee_pain_front]
  0.85: [knee_pain_on_stairs, pain_worse_with_use]
  0.35: [joint_grinding, joint_pain]
  occasional: [joint_pain_symmetrical, joint_pain_several]
  0.12: [knee_giving_way, joint_stiffness, knee_pain_inner, symptoms_recurrent]
  0.1: [knee_pain_outer, knee_pain_below_kneecap]
  rare: [limp, knee_swelling]
  against: [knee_locking, fever, joint_hot_red, joint_effusion]
urgency: self_care
raises:
  - {when: duration >= 6w, to: soon}
lasts: [6w, 6mo]
care: [keep_moving, pain_relief]
advice: [Ease off running and squats., Build up your thigh and hip muscles.]
watch: ['The knee locks, swells or turns hot.']
