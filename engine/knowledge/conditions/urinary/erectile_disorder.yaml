name: Erectile dysfunction
lay: Trouble getting or keeping an erection
aka: [impotence, ED, erectile disorder, male erectile failure]
icd10: N52.9
about: Erections are not firm enough for sex. Blood flow, stress and medicines all play a part.
incidence: {14: 0, 22: 250, 42: 650, 62: 1700, 85: 800}
female: 0
risks: {diabetes: 3, hypertension: 1.8, heart_disease: 2, smoker: 1.6, antidepressant_use: 2.5, beta_blocker: 1.6,
    obesity: 1.5, recent_stress: 1.8, heavy_alcohol: 1.5, prostate_history: 2, high_cholesterol: 1.5,
    depression_history: 2, anxiety_history: 1.5, diuretic: 1.4, peripheral_artery_history: 2, antipsychotic_use: 2,
    multiple_sclerosis_history: 3}
duration: [6w, 3y]
choices: {onset: [gradual], severity: [mild, moderate]}
opens: [erectile_dysfunction]
findings:
  always: [erectile_dysfunction]
  common: [morning_erections_lost]
  occasional: [low_libido, anxiety, symptoms_worse_with_stress]
  0.12: [low_mood, fatigue]
  rare: [insomnia]
  against: [penile_curvature]
urgency: soon
lasts: ongoing
care: [stop_smoking]
advice: ['Ask for a blood pressure, sugar and cholesterol check.', Do not buy tablets from unknown sellers.]
watch: ['You get chest pain, or numbness between the legs.']
