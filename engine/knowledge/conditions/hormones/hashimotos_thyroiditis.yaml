name: Hashimoto's thyroiditis
lay: Hashimoto's disease
aka: [Hashimoto thyroiditis, autoimmune thyroiditis, chronic lymphocytic thyroiditis]
icd10: E06.3
about: The immune system slowly attacks the thyroid gland. It may swell and make too little hormone.
incidence: {2: 0, 12: 7, 25: 38, 45: 70, 75: 60}
female: 0.87
risks: {family_autoimmune: 4, autoimmune_history: 4, type_1_diabetes: 3, coeliac_history: 3, family_same_problem: 2.5,
    postpartum: 2, thyroid_history: 2}
duration: [6w, 2y]
choices: {onset: [gradual], severity: [mild, moderate]}
opens: [fatigue, weight_gain, cold_intolerance, neck_lump, hair_loss]
findings:
  always: [autoantibodies_positive]
  usual: [goitre, high_tsh, neck_lump_front_moves_on_swallowing, hair_loss_diffuse]
  0.6: [neck_lump, fatigue, weight_gain, cold_intolerance]
  common: [dry_skin, constipation, hair_loss, low_mood, leg_swelling_both, nail_brittle_spooned, numbness_hands]
  occasional: [poor_concentration, memory_loss, heavy_periods, irregular_periods, hoarse_voice,
      lump_in_throat_feeling, face_swelling, body_aches, joint_pain, daytime_sleepiness, slow_pulse, general_weakness,
      muscle_cramps, cold_hands_feet]
  rare: [difficulty_swallowing, infertility, leg_swelling, low_libido, nail_change, numbness, bloating, hard_stools,
      loss_of_interest, malaise, pallor, reduced_exercise_tolerance, unrefreshing_sleep]
  against: [weight_loss, fever, heat_intolerance]
urgency: soon
lasts: ongoing
resources: [labs]
advice: [Ask for a thyroid blood test.]
watch: ['You become very drowsy or cold, or the neck swelling affects breathing.']
