name: Adenoid hypertrophy
lay: Large adenoids
aka: [enlarged adenoids, adenotonsillar hypertrophy, adenoidal hypertrophy]
icd10: J35.2
about: Tissue behind the nose has grown large. It causes snoring and breathing through the mouth.
incidence: {0: 20, 2: 500, 5: 900, 9: 350, 15: 30, 25: 1}
female: 0.45
risks: {hay_fever_history: 2, nursery_or_school: 1.5, recurrent_ear_infections: 3}
duration: [4w, 2y]
choices: {onset: [gradual], severity: [mild, moderate]}
opens: [snoring, blocked_nose, hearing_loss, mouth_breathing]
findings:
  0.9: [snoring, mouth_breathing]
  usual: [blocked_nose, blocked_nose_over_3_months]
  common: [runny_nose, breathing_pauses_asleep, tonsils_swollen, frequent_infections, runny_nose_thick_coloured]
  0.3: [hearing_loss, daytime_sleepiness, dry_mouth, insomnia, eardrum_dull, unrefreshing_sleep]
  occasional: [bad_breath, postnasal_drip, cough, fatigue, poor_concentration, irritability, symptoms_recurrent]
  0.1: [ear_pain, ear_fullness, bedwetting, hyperactivity, poor_growth, sore_throat, drooling, difficulty_swallowing,
      smell_loss, poor_feeding]
  against: [fever]
urgency: soon
lasts: [3mo, 2y]
advice: [Take a short video of the sleep to show the doctor.]
watch: ['There are long pauses in breathing, or the lips turn blue.']
