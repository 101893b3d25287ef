name: Chronic rhinosinusitis
lay: Long-term sinus trouble
aka: [chronic sinusitis, chronic sinus infection, chronic maxillary sinusitis]
icd10: J32.9
about: The air spaces round the nose have stayed swollen for months.
incidence: {2: 0, 8: 120, 25: 450, 50: 600, 85: 250}
female: 0.56
risks: {hay_fever_history: 2.5, asthma_history: 2.5, smoker: 1.6, recent_antibiotics: 2, weak_immunity: 2}
duration: [10w, 2y]
choices: {onset: [gradual], severity: [moderate, mild]}
opens: [blocked_nose, runny_nose, facial_pain, postnasal_drip, smell_loss]
findings:
  0.9: [blocked_nose, facial_pain_cheeks_forehead, blocked_nose_over_3_months]
  usual: [runny_nose, facial_pain, postnasal_drip, runny_nose_thick_coloured, headache_forehead]
  0.6: [smell_loss, facial_pain_worse_bending]
  common: [headache, fatigue, symptoms_recurrent, headache_worse_bending, headache_around_eye, headache_recurrent]
  0.3: [cough, bad_breath, taste_change, throat_clearing, cough_over_3_weeks, cough_at_night]
  occasional: [ear_fullness, sore_throat, sneezing, nasal_polyps_seen, snoring, insomnia, mouth_breathing,
      ear_popping, blocked_nose_one_side, unrefreshing_sleep]
  0.1: [toothache, malaise, cough_productive, hoarse_voice, ear_pain, wheeze, nasal_crusting]
  rare: [fever, nosebleed]
  against: [high_fever]
urgency: soon
lasts: [2mo, 1y]
care: [blocked_nose_care]
advice: [Rinse the nose with a salt-water spray.]
watch: ['The skin round an eye swells, or you get a severe headache.']
