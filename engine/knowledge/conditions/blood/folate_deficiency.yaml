name: Folate deficiency anaemia
lay: Low folate
aka: [folic acid deficiency, folate deficiency, vitamin B9 deficiency]
icd10: D52.9
about: Too little folate stops the body making enough red blood cells.
incidence: {0: 1, 25: 20, 60: 30, 85: 90}
female: 0.58
risks: {heavy_alcohol: 7, restricted_diet: 4, pregnant: 4, coeliac_history: 5, antiepileptic_use: 3,
    immunosuppressant: 3, inflammatory_bowel_history: 3, weight_loss_surgery: 3}
duration: [3w, 8mo]
choices: {onset: [gradual], severity: [mild, moderate]}
opens: [fatigue, sore_tongue, breathlessness]
findings:
  always: [low_folate, breathlessness_on_exertion]
  0.88: [fatigue]
  usual: [low_haemoglobin, large_red_cells, pallor]
  common: [general_weakness, breathlessness, sore_tongue, diarrhoea_over_4_weeks]
  occasional: [mouth_ulcers, mouth_corner_cracks, dizziness, lightheaded, palpitations, appetite_loss, weight_loss,
      diarrhoea, irritability, headache, poor_concentration, reduced_exercise_tolerance, low_mood, fast_pulse,
      mouth_burning]
  rare: [taste_change, memory_loss, mouth_pain]
  against: [numbness, fever]
urgency: soon
lasts: [1mo, 4mo]
resources: [labs]
advice: [Eat greens and beans. Ask for vitamin B12 to be checked too.]
watch: [You get chest pain or are breathless at rest.]
