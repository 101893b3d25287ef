name: Oesophageal cancer
lay: Cancer of the food pipe
aka: [esophageal cancer, oesophageal carcinoma, esophageal adenocarcinoma, oesophageal squamous cell carcinoma]
icd10: C15.9
about: A growth is narrowing the food pipe. Swallowing gets harder over weeks.
incidence: {25: 0, 42: 2, 60: 22, 80: 60}
female: 0.27
risks: {chews_tobacco: 2, smoker: 3.5, ex_smoker: 2, heavy_alcohol: 3.5, reflux_history: 4, obesity: 1.8,
    acid_suppressant: 2}
duration: [4w, 6mo]
choices: {onset: [gradual], severity: [moderate, severe]}
opens: [difficulty_swallowing, weight_loss, painful_swallowing]
findings:
  0.92: [difficulty_swallowing, difficulty_swallowing_solids, difficulty_swallowing_progressive]
  0.8: [weight_loss]
  usual: [swollen_glands_neck, swollen_glands_hard_fixed, back_pain_upper]
  0.56: [chest_pain_on_swallowing, hoarse_voice_over_3_weeks, swollen_glands_above_collarbone]
  common: [appetite_loss, fatigue, food_regurgitation, difficulty_swallowing_liquids, low_haemoglobin,
      chest_pain_central, chest_pain_after_meals, abdominal_pain_upper_middle, vomiting_after_meals]
  0.3: [painful_swallowing, chest_pain, heartburn]
  occasional: [hoarse_voice, cough, cough_after_eating, vomiting, indigestion, acid_regurgitation, general_weakness,
      chest_pain_to_back, chest_pain_burning]
  0.08: [abdominal_pain, black_stool, pallor, swollen_glands, hiccups, vomiting_blood, lump_in_throat_feeling, nausea,
      early_fullness, abdominal_pain_dull, back_pain, muscle_wasting, malaise, vomiting_old_food, food_stuck_now,
      belching, bad_breath, breathlessness]
  against: [difficulty_swallowing_intermittent]
urgency: soon
lasts: ongoing
resources: [labs, scan, specialist]
advice: [Ask for an urgent camera test., Take soft food and nourishing drinks.]
watch: ['You cannot swallow drinks, or you vomit blood.']
