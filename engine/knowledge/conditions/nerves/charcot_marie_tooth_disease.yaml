name: Charcot-Marie-Tooth disease
lay: Inherited weakness of the feet and hands
aka: [hereditary motor and sensory neuropathy, CMT, peroneal muscular atrophy]
icd10: G60.0
about: An inherited nerve condition slowly weakens the feet and then the hands. The arches are often high.
incidence: {1: 0.2, 13: 1.5, 35: 0.8, 75: 0.3}
female: 0.5
risks: {family_same_problem: 25}
duration: [1y, 12y]
choices: {onset: [gradual], severity: [mild, moderate]}
opens: [limb_weakness, muscle_wasting, numbness, recurrent_falls, unsteady]
findings:
  usual: [limb_weakness, leg_weakness, foot_drop, weakness_progressive, muscle_wasting, absent_reflexes]
  common: [numbness, numbness_feet, numbness_both_sides, recurrent_falls, clumsiness, unsteady, grip_weakness]
  occasional: [foot_pain, muscle_cramps, numbness_hands, toe_walking, fatigue, hard_skin, cold_hands_feet, limp,
      reduced_mobility]
  rare: [spine_curve, tremor, ankle_pain, leg_pain, burning_nerve_pain]
  against: [brisk_reflexes, proximal_weakness]
urgency: soon
lasts: ongoing
resources: [specialist]
advice: [Wear firm shoes and check your feet each day.]
watch: [Weakness gets worse within days.]
