name: Thyroid carcinoma
lay: Thyroid cancer
aka: [papillary thyroid cancer, follicular thyroid cancer, medullary thyroid cancer, anaplastic thyroid cancer]
icd10: C73
about: This is a cancer of the gland in the front of the neck. Most kinds can be cured.
incidence: {3: 0, 18: 4, 40: 16, 70: 18}
female: 0.73
risks: {radiation_exposure: 8, family_same_problem: 3, thyroid_history: 2}
duration: [3w, 1y]
choices: {onset: [gradual], severity: [mild, moderate]}
opens: [neck_lump, hoarse_voice]
findings:
  always: [neck_lump]
  0.8: [neck_lump_hard_growing]
  usual: [neck_lump_front_moves_on_swallowing, swollen_glands_neck]
  common: [goitre, swollen_glands_hard_fixed, hoarse_voice_over_3_weeks]
  0.3: [swollen_glands]
  occasional: [hoarse_voice, difficulty_swallowing, lump_in_throat_feeling, no_symptoms, swollen_glands_persistent,
      difficulty_swallowing_solids]
  rare: [neck_pain, cough, weight_loss, breathlessness, stridor, diarrhoea, throat_clearing, fatigue]
  against: [fever, neck_lump_painful]
urgency: soon
lasts: ongoing
resources: [scan, specialist]
advice: [Ask for the lump to be checked within two weeks.]
watch: [Breathing gets noisy or swallowing gets hard.]
