name: Heavy menstrual bleeding
lay: Heavy periods with no other cause
aka: [menorrhagia, menometrorrhagia]
icd10: N92.0
about: Periods are heavy or long, often because of hormone changes. Treatment can make them much lighter.
incidence: {9: 0, 14: 550, 25: 570, 38: 1000, 47: 1300, 53: 270, 58: 0}
female: 1
risks: {hysterectomy: 0.001, postmenopausal: 0.01, pregnant: 0.01, anticoagulant: 4, obesity: 1.5,
    intrauterine_device: 1.5, thyroid_history: 1.5, anaemia_history: 2, polycystic_ovary_history: 2,
    bleeding_disorder: 5}
duration: [6d, 2y]
choices: {onset: [gradual, days], severity: [moderate, mild]}
opens: [heavy_periods, vaginal_bleeding, irregular_periods]
findings:
  always: [heavy_periods]
  usual: [abdominal_pain_lower, abdominal_pain_cramping, lightheaded]
  common: [vaginal_bleeding, fatigue, irregular_periods, low_ferritin, symptoms_recurrent, vaginal_bleeding_painless]
  0.3: [painful_periods, low_haemoglobin, vaginal_bleeding_with_tissue, lightheaded_on_standing]
  occasional: [abdominal_pain, dizziness, pallor, vaginal_bleeding_between_periods, vaginal_bleeding_heavy]
  rare: [breathlessness, general_weakness, headache, back_pain, missed_period, palpitations, hot_flushes, infertility,
      vaginal_bleeding_light, weight_gain]
  0.05: [pica, reduced_exercise_tolerance, fast_pulse, bloating]
  against: [fever, enlarged_uterus, pregnancy_test_positive, vaginal_discharge_foul]
urgency: soon
raises:
  - {when: {any: [dizziness, breathlessness, could_be_pregnant]}, to: today}
lasts: ongoing
resources: [labs]
advice: [Note how often you change pads or tampons., Ask for a blood test for low iron.]
watch: ['You soak a pad every hour, or feel faint.']
