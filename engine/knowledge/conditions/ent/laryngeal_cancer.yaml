name: Laryngeal cancer
lay: Voice box cancer
aka: [carcinoma of the larynx, laryngeal carcinoma, throat cancer, glottic cancer]
icd10: C32.9
about: A cancer of the voice box can cause hoarseness that does not clear. It is often curable when found early.
incidence: {25: 0, 42: 1.5, 60: 13, 75: 20, 90: 14}
female: 0.19
risks: {smoker: 12, ex_smoker: 4, heavy_alcohol: 4, asbestos_work: 2, chews_tobacco: 2, reflux_history: 1.3}
duration: [4w, 9mo]
choices: {onset: [gradual], severity: [moderate, mild]}
opens: [hoarse_voice, sore_throat, difficulty_swallowing, neck_lump]
findings:
  0.9: [hoarse_voice, swollen_glands_neck, hoarse_voice_over_3_weeks]
  usual: [neck_lump_hard_growing, cough_over_3_weeks, swollen_glands_persistent, coughing_blood_streaks_only]
  common: [sore_throat, weight_loss, difficulty_swallowing, difficulty_swallowing_progressive,
      difficulty_swallowing_solids, swollen_glands_hard_fixed, breathlessness_progressive, sore_throat_one_sided]
  0.3: [neck_lump, cough, painful_swallowing, lump_in_throat_feeling, ear_pain]
  occasional: [fatigue, swollen_glands, throat_clearing, appetite_loss, breathlessness]
  0.1: [coughing_blood, bad_breath, neck_pain, muffled_voice]
  rare: [stridor]
  against: [fever]
urgency: soon
lasts: ongoing
care: [stop_smoking]
advice: [Ask for an appointment this week.]
watch: [Breathing becomes noisy or hard.]
