name: Osgood-Schlatter disease
lay: A sore bump below the knee in a growing child
aka: [tibial tubercle apophysitis, Osgood Schlatter, tibial tuberosity apophysitis]
icd10: M92.529
about: Sport pulls on the growing bone just below the kneecap. It settles once growth slows.
incidence: {6: 0, 10: 450, 13: 1000, 16: 300, 20: 0}
female: 0.38
risks: {strenuous_exercise: 4, repetitive_activity: 3, running_or_jumping_sport: 5}
duration: [2w, 1y]
choices: {onset: [gradual], severity: [mild, moderate]}
opens: [knee_pain]
findings:
  0.99: [knee_pain]
  0.88: [knee_pain_below_kneecap, pain_worse_with_use]
  usual: [knee_pain_front, knee_swelling_front, bony_tenderness]
  common: [knee_swelling, knee_pain_on_stairs]
  occasional: [limp, joint_pain, well_between_symptoms]
  0.1: [leg_pain, skin_lump, symptoms_recurrent]
  0.08: [joint_stiffness]
  against: [fever, knee_locking, knee_giving_way, joint_hot_red, hip_pain, joint_effusion, bone_pain_at_night,
      cannot_bear_weight]
urgency: self_care
raises:
  - {when: {any: [limp, bone_pain_at_night, hip_pain]}, to: soon}
lasts: [3mo, 2y]
care: [pain_relief]
advice: [Cut back on running and jumping while it hurts., Use wrapped ice after sport.]
watch: ['It hurts at night or at rest, or causes a limp.']
