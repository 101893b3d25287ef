name: Premature ovarian insufficiency
lay: Early menopause
aka: [premature ovarian failure, primary ovarian insufficiency, premature menopause, POI]
icd10: E28.319
about: The ovaries have slowed down before the age of 40. Hormone treatment protects the bones and heart.
incidence: {12: 0, 18: 5, 28: 18, 37: 80, 41: 50, 45: 0}
female: 1
risks: {autoimmune_history: 4, thyroid_history: 2.5, cancer_history: 6, family_autoimmune: 1.5, pregnant: 0.001,
    family_same_problem: 4, chemotherapy: 8, smoker: 1.4}
duration: [3mo, 2y]
choices: {onset: [gradual], severity: [mild, moderate]}
opens: [periods_absent, irregular_periods, hot_flushes, infertility, missed_period]
findings:
  usual: [periods_absent, hot_flushes, night_sweats]
  0.6: [irregular_periods, missed_period]
  common: [sweating, vaginal_dryness, infertility, insomnia]
  0.3: [low_libido, fatigue, mood_swings, painful_sex, irritability]
  occasional: [low_mood, poor_concentration, anxiety]
  0.1: [heat_intolerance, memory_loss, headache, hair_loss]
  rare: [palpitations, dry_eyes, dry_skin, joint_pain, facial_flushing]
  against: [pregnancy_test_positive, excess_hair, nipple_discharge]
urgency: soon
lasts: ongoing
advice: [Take a pregnancy test first., Ask a doctor for hormone blood tests.]
watch: ['You feel very low, or get dizzy spells with weight loss.']
