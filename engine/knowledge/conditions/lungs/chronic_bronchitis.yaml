name: Chronic bronchitis
lay: Long-term cough with phlegm
aka: [simple chronic bronchitis, smoker's cough, mucopurulent chronic bronchitis]
icd10: J42
about: The airways stay irritated and make phlegm for months each year. Smoking is the usual cause.
incidence: {22: 0, 40: 40, 60: 170, 78: 220}
female: 0.46
risks: {smoker: 12, ex_smoker: 3, dust_or_asbestos_work: 2, obesity: 1.3}
duration: [3mo, 6y]
choices:
  onset: [gradual]
  severity: [mild, moderate]
opens: [cough, breathlessness, wheeze]
findings:
  always: [cough, cough_productive, cough_over_3_weeks]
  usual: [sputum_daily, breathlessness_on_exertion]
  common: [sputum_clear, breathlessness, wheeze, symptoms_recurrent, frequent_infections, fatigue, wheeze_on_auscultation]
  occasional: [sputum_coloured, chest_tightness, symptoms_seasonal, throat_clearing, reduced_exercise_tolerance, cough_at_night,
    low_peak_flow]
  rare: [leg_swelling, blue_lips, hoarse_voice]
  against: [fever, weight_loss, finger_clubbing]
urgency: soon
care: [stop_smoking]
lasts: ongoing
resources: [ecg_xray]
advice: ['Avoid smoke and dust, and ask for a breathing test.']
watch: ['You cough blood, get a fever or struggle to breathe.']
