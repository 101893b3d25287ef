name: Prepatellar bursitis
lay: Housemaid's knee
aka: [knee bursitis, carpet layer's knee, kneecap bursitis]
icd10: M70.40
about: A small sac in front of the kneecap has filled with fluid. Kneeling is the usual cause.
incidence: {4: 3, 22: 50, 48: 120, 80: 55}
female: 0.25
risks: {repetitive_activity: 3, gout_history: 2, kneeling_or_leaning: 20}
duration: [1d, 4w]
choices: {onset: [days, hours], severity: [mild, moderate]}
opens: [knee_swelling, knee_pain]
findings:
  always: [knee_swelling]
  0.93: [knee_swelling_front]
  0.9: [injury_direct_blow, rash_hot_swollen_area]
  0.85: [knee_pain, knee_pain_front]
  usual: [rash_red]
  common: [pain_worse_with_use]
  0.3: [joint_swelling, joint_hot_red]
  occasional: [joint_stiffness, joint_pain, injury]
  0.1: [skin_lump]
  0.08: [fever, limp, wound, rash]
  against: [cannot_bear_weight, knee_locking, joint_cannot_move]
urgency: self_care
raises:
  - {when: {any: [fever, joint_hot_red]}, to: today}
lasts: [2w, 6w]
care: [anti_inflammatory]
advice: ['Avoid kneeling, and use wrapped ice.']
watch: ['It turns red and hot, or you get a fever.']
