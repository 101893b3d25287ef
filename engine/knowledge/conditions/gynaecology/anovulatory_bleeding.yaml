name: Anovulatory uterine bleeding
lay: Irregular bleeding from hormone changes
aka: [dysfunctional uterine bleeding, ovulatory dysfunction bleeding, abnormal uterine bleeding]
icd10: N93.8
about: No egg is released in some months, so bleeding comes at odd times. It is common in the teens and forties.
incidence: {9: 0, 14: 260, 25: 100, 38: 130, 47: 360, 53: 110, 58: 0}
female: 1
risks: {polycystic_ovary_history: 3, obesity: 2, thyroid_history: 1.6, recent_stress: 1.5, hysterectomy: 0.01,
    postmenopausal: 0.05, pregnant: 0.01}
duration: [1w, 1y]
choices: {onset: [gradual, days], severity: [mild, moderate]}
opens: [irregular_periods, heavy_periods, vaginal_bleeding]
findings:
  always: [irregular_periods]
  usual: [heavy_periods, vaginal_bleeding, vaginal_bleeding_painless]
  common: [vaginal_bleeding_between_periods, fatigue]
  occasional: [missed_period, vaginal_bleeding_light, dizziness, lightheaded, pallor, low_haemoglobin, low_ferritin,
      symptoms_recurrent, lightheaded_on_standing, vaginal_bleeding_with_tissue]
  rare: [vaginal_bleeding_heavy, hot_flushes, weight_gain, infertility, abdominal_pain, abdominal_pain_lower,
      abdominal_pain_cramping, painful_periods]
  against: [fever, pregnancy_test_positive]
urgency: soon
lasts: [1mo, 6mo]
resources: [labs]
advice: [Do a pregnancy test and keep a diary of the bleeding.]
watch: [You soak a pad each hour or feel faint.]
