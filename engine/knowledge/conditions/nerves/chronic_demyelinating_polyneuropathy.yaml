name: Chronic inflammatory demyelinating polyneuropathy
lay: Long-term immune damage to the nerves
aka: [CIDP, chronic relapsing polyneuropathy, chronic inflammatory polyradiculoneuropathy]
icd10: G61.81
about: The immune system damages the nerves over months. Arms and legs become weak and numb.
incidence: {3: 0.05, 35: 0.4, 68: 2}
female: 0.36
risks: {diabetes: 2, autoimmune_history: 2}
duration: [2mo, 2y]
choices: {onset: [gradual], severity: [moderate]}
opens: [limb_weakness, numbness, unsteady]
findings:
  always: [limb_weakness]
  usual: [leg_weakness, weakness_progressive, numbness, numbness_feet, numbness_both_sides, absent_reflexes]
  common: [numbness_hands, proximal_weakness, arm_weakness, grip_weakness, both_legs_weak, unsteady, fatigue,
      general_weakness]
  occasional: [foot_drop, burning_nerve_pain, recurrent_falls, clumsiness, muscle_wasting, symptoms_recurrent,
      numbness_leg, reduced_mobility, numbness_spreading_up, numbness_arm, weakness_ascending]
  rare: [tremor, muscle_cramps, back_pain, foot_pain, leg_pain]
  against: [brisk_reflexes, fever]
urgency: soon
lasts: ongoing
resources: [labs, specialist]
advice: [Guard against falls and ask to see a nerve doctor.]
watch: ['You cannot walk, or breathing becomes hard.']
