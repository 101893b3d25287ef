name: Cerebral palsy
lay: Cerebral palsy
aka: [spastic diplegia, spastic cerebral palsy, infantile hemiplegia, CP]
icd10: G80.9
about: Early harm to the brain affects how a child moves. It does not get worse, and therapy helps.
incidence: {0: 20, 0.8: 110, 2: 55, 4: 10, 9: 1, 16: 0}
female: 0.43
risks: {born_premature: 15, difficult_birth: 8}
duration: [2mo, 2y]
choices: {onset: [gradual], severity: [moderate]}
opens: [developmental_delay, muscle_stiffness, toe_walking]
findings:
  0.93: [developmental_delay]
  usual: [muscle_stiffness, brisk_reflexes]
  common: [limb_weakness, clumsiness, unsteady, leg_weakness, toe_walking, symptoms_since_birth]
  occasional: [poor_feeding, drooling, muscle_spasms, involuntary_movements, limp, squint, poor_growth,
      irritable_child, recurrent_falls, clonus]
  0.1: [seizure, floppy, difficulty_swallowing, constipation, not_using_limb, arm_weakness, spitting_up, spine_curve,
      arching_with_feeds, joint_stiffness]
  against: [loss_of_skills, fever, weakness_progressive]
urgency: soon
lasts: ongoing
advice: [Ask for a check of the child's development.]
watch: ['The child has a fit, chokes on feeds or loses skills.']
