name: Toxic multinodular goitre
lay: Overactive thyroid lumps
aka: [toxic goitre, toxic nodular goiter, Plummer's disease, toxic thyroid adenoma]
icd10: E05.20
about: Lumps in the thyroid gland make too much hormone.
incidence: {15: 0, 40: 5, 72: 28}
female: 0.8
risks: {thyroid_history: 5, atrial_fibrillation_history: 2}
duration: [4w, 2y]
choices: {onset: [gradual], severity: [mild, moderate]}
opens: [neck_lump, palpitations, weight_loss, heat_intolerance]
findings:
  always: [low_tsh, goitre]
  usual: [neck_lump, neck_lump_front_moves_on_swallowing, palpitations, weight_loss]
  common: [heat_intolerance, sweating, tremor, fatigue, anxiety, fast_pulse, weight_loss_despite_eating,
      proximal_weakness]
  occasional: [palpitations_irregular, insomnia, irritability, difficulty_swallowing, breathlessness,
      general_weakness, diarrhoea, increased_appetite, lump_in_throat_feeling, ecg_atrial_fibrillation,
      excessive_sweating, reduced_exercise_tolerance, breathlessness_on_exertion, hair_loss_diffuse, tremor_on_action]
  rare: [hoarse_voice, cough, irregular_periods, hair_loss, neck_pain, agitation, bounding_pulse, brisk_reflexes,
      change_in_bowel_habit, hot_flushes, limb_weakness, mood_swings, night_sweats, on_edge, palpitations_at_rest,
      palpitations_ongoing, poor_concentration]
  against: [bulging_eye, fever]
urgency: soon
lasts: [2mo, 1y]
resources: [labs, ecg_xray]
advice: [Avoid kelp and iodine supplements.]
watch: ['You have chest pain, a very fast pulse or noisy breathing.']
