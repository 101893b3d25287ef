name: Chronic bronchitis
lay: Long-term cough with phlegm
aka: [simple chronic bronchitis, smoker's cough, mucopurulent chronic bronchitis]
icd10: J42
about: The airways stay irritated and make phlegm for months each year. Smoking is the usual cause.
incidence: {22: 0, 40: 30, 60: 100, 78: 120}
female: 0.46
risks: {smoker: 16, ex_smoker: 4, dust_or_asbestos_work: 2, obesity: 1.3}
duration: [3mo, 6y]
choices: {onset: [gradual], severity: [mild, moderate]}
opens: [cough, breathlessness, wheeze]
findings:
  always: [cough, cough_productive, cough_over_3_weeks]
  usual: [sputum_daily, breathlessness_on_exertion, coughing_blood_streaks_only]
  common: [sputum_clear, breathlessness, wheeze, symptoms_recurrent, frequent_infections, fatigue,
      wheeze_on_auscultation, ankle_swelling, leg_swelling_both]
  occasional: [sputum_coloured, chest_tightness, symptoms_seasonal, throat_clearing, reduced_exercise_tolerance,
      cough_at_night, low_peak_flow, reduced_breath_sounds, wheeze_recurrent]
  rare: [leg_swelling, blue_lips, hoarse_voice, breathlessness_lying_flat, cough_dry, cough_fits,
      cough_with_exercise_or_cold, inhaler_helps, irritant_triggered, wheeze_with_exercise,
      breathlessness_progressive, coughing_blood]
  against: [fever, weight_loss, finger_clubbing]
urgency: soon
lasts: ongoing
resources: [ecg_xray]
care: [stop_smoking]
advice: ['Avoid smoke and dust, and ask for a breathing test.']
watch: ['You cough blood, get a fever or struggle to breathe.']
