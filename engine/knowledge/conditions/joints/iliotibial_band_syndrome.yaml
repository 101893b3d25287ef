name: Iliotibial band syndrome
lay: Overuse pain on the outer knee
aka: [IT band syndrome, ITBS, iliotibial band friction syndrome]
icd10: M76.30
about: A band of tissue on the outer knee is irritated. It is common in runners and cyclists.
incidence: {10: 0, 22: 130, 38: 150, 68: 15}
risks: {strenuous_exercise: 4, repetitive_activity: 4, running_or_jumping_sport: 12}
duration: [1w, 5mo]
choices: {onset: [gradual, days], severity: [moderate, mild]}
opens: [knee_pain]
findings:
  always: [knee_pain]
  0.93: [knee_pain_outer, pain_worse_with_use]
  0.9: [thigh_pain, hip_pain_outer]
  common: [knee_pain_on_stairs]
  occasional: [joint_pain, joint_grinding, symptoms_recurrent, leg_pain, hip_pain]
  0.1: [joint_stiffness]
  rare: [limp, knee_swelling]
  against: [knee_locking, knee_giving_way, fever, knee_pain_inner, joint_effusion]
urgency: self_care
lasts: [4w, 3mo]
care: [keep_moving, anti_inflammatory]
advice: [Cut your distance and avoid hills for now.]
watch: ['The knee locks, swells or gives way.']
