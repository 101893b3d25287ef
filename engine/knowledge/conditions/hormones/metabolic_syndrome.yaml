name: Metabolic syndrome
lay: Weight-related insulin resistance
aka: [insulin resistance syndrome, dysmetabolic syndrome X, central obesity syndrome]
icd10: E88.810
about: Extra weight around the waist comes with raised blood pressure, sugar and fats.
incidence: {6: 0, 16: 20, 45: 90, 80: 40}
female: 0.5
risks: {obesity: 12, hypertension: 3, high_cholesterol: 4, family_diabetes: 2.5, polycystic_ovary_history: 2,
    antipsychotic_use: 2}
duration: [6mo, 8y]
choices: {onset: [gradual], severity: [mild]}
opens: [weight_gain, high_blood_pressure_reading, fatigue, high_blood_sugar]
findings:
  usual: [weight_gain, dark_patches_velvety_folds]
  common: [high_blood_pressure_reading, fatigue, high_blood_sugar, raised_hba1c]
  occasional: [dark_patches, no_symptoms, snoring, daytime_sleepiness, increased_appetite, reduced_exercise_tolerance,
      round_face_central_weight]
  rare: [thirst, headache, erectile_dysfunction, irregular_periods, knee_pain, raised_urate, raised_liver_enzymes]
  against: [weight_loss, purple_stretch_marks]
urgency: soon
lasts: ongoing
resources: [labs]
advice: ['Ask for a health check, and build up daily walking.']
watch: [You have chest pain or great thirst.]
