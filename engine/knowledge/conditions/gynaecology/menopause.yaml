name: Menopausal syndrome
lay: Menopause or perimenopause
aka: [menopause, perimenopause, climacteric, menopausal transition, menopausal vasomotor symptoms]
icd10: N95.1
about: The ovaries are making less hormone, so periods change and then stop. Treatment can ease the symptoms.
incidence: {36: 0, 41: 600, 46: 3500, 51: 6000, 56: 2500, 62: 500, 72: 40, 85: 5}
female: 1
risks: {pregnant: 0.01, hysterectomy: 1.4, smoker: 1.2}
duration: [1mo, 4y]
choices: {onset: [gradual], severity: [moderate, mild]}
opens: [hot_flushes, irregular_periods, sweating, insomnia, mood_swings, missed_period, periods_absent]
findings:
  0.88: [hot_flushes, night_sweats]
  0.65: [sweating, irregular_periods]
  0.55: [insomnia]
  common: [mood_swings, irritability, fatigue, vaginal_dryness, early_waking, joint_pain_several]
  0.3: [missed_period, periods_absent, low_libido, poor_concentration, facial_flushing]
  occasional: [anxiety, low_mood, weight_gain, painful_sex, palpitations, joint_pain, heat_intolerance, headache,
      symptoms_recurrent]
  0.1: [memory_loss, heavy_periods, tearfulness, dry_skin, excessive_sweating, urinary_frequency, body_aches,
      joint_stiffness, genital_itch, vaginal_bleeding, bloating, urinary_incontinence, nocturia, unrefreshing_sleep]
  rare: [hair_loss, chills, breast_pain, dizziness, urinary_urgency]
  against: [fever, weight_loss, pregnancy_test_positive]
urgency: soon
lasts: [2y, 8y]
advice: [Wear light layers and keep the bedroom cool., Ask a doctor about hormone and other treatments.]
watch: [You bleed after a year without periods.]
