name: Olecranon bursitis
lay: Swollen tip of the elbow
aka: [student's elbow, elbow bursitis, miner's elbow]
icd10: M70.20
about: A small sac at the tip of the elbow has filled with fluid. Leaning on it or a knock can cause it.
incidence: {6: 0, 20: 50, 50: 130, 80: 100}
female: 0.25
risks: {repetitive_activity: 3, gout_history: 4, diabetes: 1.5, kneeling_or_leaning: 8}
duration: [1d, 5w]
choices: {onset: [days, hours], severity: [mild, moderate]}
opens: [elbow_swelling, elbow_pain]
findings:
  always: [elbow_swelling]
  0.95: [elbow_swelling_tip]
  0.9: [skin_lump_soft_mobile, rash_hot_swollen_area]
  usual: [rash_red]
  0.6: [elbow_pain]
  0.3: [joint_swelling, skin_lump]
  occasional: [injury, injury_direct_blow, joint_hot_red, joint_pain, pain_worse_with_use]
  0.1: [symptoms_recurrent]
  0.08: [fever, wound, arm_swelling, joint_stiffness, rash]
  against: [joint_cannot_move]
urgency: self_care
raises:
  - {when: {any: [fever, joint_hot_red]}, to: today}
lasts: [2w, 6w]
care: [anti_inflammatory]
advice: ['Avoid leaning on it, and use wrapped ice.']
watch: ['It turns red and hot, or you get a fever.']
