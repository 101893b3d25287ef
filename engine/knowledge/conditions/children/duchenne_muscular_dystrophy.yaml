name: Duchenne muscular dystrophy
lay: An inherited muscle weakness in boys
aka: [DMD, muscular dystrophy, Becker muscular dystrophy, dystrophinopathy]
icd10: G71.01
about: An inherited fault slowly weakens the muscles. A young boy falls often and struggles to get up or climb stairs.
incidence: {0.5: 0, 2: 3, 4: 6, 7: 2, 12: 0.5, 25: 0}
female: 0.01
risks: {family_same_problem: 10}
duration: [3mo, 3y]
choices: {onset: [gradual], severity: [moderate]}
opens: [limb_weakness, recurrent_falls, developmental_delay, clumsiness, toe_walking]
findings:
  always: [raised_ck]
  0.88: [limb_weakness, proximal_weakness, leg_weakness]
  usual: [recurrent_falls, weakness_progressive, large_calves]
  common: [developmental_delay, clumsiness, unsteady, fatigue, general_weakness, reduced_exercise_tolerance,
      toe_walking, calf_pain]
  occasional: [leg_pain, leg_swelling, muscle_cramps, limp, muscle_wasting, spine_curve, loss_of_skills,
      reduced_mobility]
  0.1: [both_legs_weak, poor_growth, absent_reflexes]
  against: [numbness, fever, joint_swelling]
urgency: soon
lasts: ongoing
advice: [Film how the child walks and gets up from the floor.]
watch: [Breathing or swallowing becomes hard.]
