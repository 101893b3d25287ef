name: Polycystic ovary syndrome
lay: Polycystic ovaries (PCOS)
aka: [PCOS, polycystic ovarian syndrome, Stein-Leventhal syndrome, PCOD]
icd10: E28.2
about: A hormone imbalance stops the ovaries releasing eggs regularly. It can also cause extra hair, spots and weight gain.
incidence: {10: 0, 16: 400, 24: 650, 33: 400, 43: 60, 52: 0}
female: 1
risks: {obesity: 3, family_diabetes: 1.7, postmenopausal: 0.01, pregnant: 0.02, polycystic_ovary_history: 20,
    diabetes: 2, family_same_problem: 2}
duration: [3mo, 6y]
choices: {onset: [gradual], severity: [mild, moderate]}
opens: [irregular_periods, excess_hair, periods_absent, infertility, weight_gain, missed_period, acne_spots]
findings:
  0.88: [irregular_periods]
  usual: [dark_patches_velvety_folds, skin_spot_tag]
  0.7: [excess_hair]
  0.55: [weight_gain, acne_spots]
  common: [missed_period, hair_loss_pattern, hair_loss_diffuse, blackheads]
  0.3: [infertility, periods_absent]
  occasional: [hair_loss, dark_patches, heavy_periods, fatigue]
  0.1: [low_mood, mood_swings, anxiety, raised_hba1c, skin_darkening]
  0.08: [skin_spot, high_blood_pressure_reading, high_blood_sugar]
  rare: [bloating, abdominal_pain, snoring, vaginal_bleeding, round_face_central_weight]
  against: [pregnancy_test_positive, hot_flushes, weight_loss, nipple_discharge, purple_stretch_marks]
urgency: soon
lasts: ongoing
advice: [Take a pregnancy test if a period is late., Keep a diary of your periods.]
watch: ['Body hair grows very fast, or your voice deepens.']
