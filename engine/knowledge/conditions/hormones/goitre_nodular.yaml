name: Nodular goitre
lay: Enlarged or lumpy thyroid
aka: [goitre, goiter, multinodular goitre, benign thyroid nodule]
icd10: E04.9
about: The thyroid in the front of the neck is enlarged or has a lump. Most such lumps are harmless.
incidence: {3: 1, 20: 40, 50: 150, 80: 130}
female: 0.8
risks: {thyroid_history: 3, family_same_problem: 2, radiation_exposure: 2, pregnant: 1.5, restricted_diet: 1.5}
duration: [2w, 4y]
choices: {onset: [gradual], severity: [mild]}
opens: [neck_lump, lump_in_throat_feeling, difficulty_swallowing]
findings:
  always: [neck_lump, goitre]
  0.92: [neck_lump_front_moves_on_swallowing]
  occasional: [lump_in_throat_feeling, difficulty_swallowing, difficulty_swallowing_solids, throat_clearing,
      no_symptoms]
  rare: [cough, hoarse_voice, breathlessness, breathlessness_lying_flat, neck_pain, fatigue, palpitations,
      neck_pain_front, snoring]
  against: [fever, neck_lump_hard_growing, neck_lump_painful, swollen_glands]
urgency: soon
lasts: ongoing
advice: [Ask for a thyroid blood test and a neck check.]
watch: ['It grows fast, or breathing or swallowing gets hard.']
