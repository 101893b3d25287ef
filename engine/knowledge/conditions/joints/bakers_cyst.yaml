name: Popliteal cyst
lay: Baker's cyst (swelling behind the knee)
aka: [Baker's cyst, Baker cyst, ruptured Baker's cyst]
icd10: M71.20
about: Fluid from the knee has formed a pouch behind it. If it leaks, the calf can swell.
incidence: {2: 0, 6: 20, 20: 15, 45: 100, 68: 220}
female: 0.55
risks: {arthritis_history: 5, gout_history: 1.5, previous_joint_injury: 2.5}
duration: [3d, 8mo]
choices: {onset: [gradual, days], severity: [mild, moderate]}
opens: [knee_swelling, knee_pain]
findings:
  0.93: [knee_swelling, knee_swelling_behind]
  0.9: [calf_pain, skin_lump_soft_mobile, leg_swelling_one_sided]
  usual: [knee_pain, knee_pain_back, leg_pain_one_sided]
  common: [joint_stiffness, pain_worse_with_use]
  occasional: [joint_effusion, joint_swelling, joint_pain, leg_pain, skin_lump, knee_pain_on_stairs]
  0.1: [limp, leg_swelling]
  rare: [bruising, knee_locking, pop_at_onset]
  against: [fever, joint_hot_red]
urgency: soon
lasts: [1mo, 1y]
resources: [scan]
care: [pain_relief]
advice: [Rest the knee and use wrapped ice.]
watch: ['The calf swells or turns red, or you become breathless.']
