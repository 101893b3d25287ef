name: Coal worker's pneumoconiosis
lay: Lung scarring from dust at work
aka: [pneumoconiosis, black lung, occupational lung disease]
icd10: J60
about: Asbestos, stone or coal dust breathed in over years has scarred the lungs.
incidence: {18: 0, 35: 0.26, 58: 0.75, 77: 3.7}
female: 0.06
risks: {dust_or_asbestos_work: 60, asbestos_work: 1.2, silica_work: 1.5, smoker: 1.3, ex_smoker: 1.3}
duration: [3mo, 5y]
choices: {onset: [gradual], severity: [moderate, mild]}
opens: [breathlessness, cough]
findings:
  always: [breathlessness_on_exertion, xray_interstitial]
  0.9: [breathlessness]
  usual: [breathlessness_progressive, cough, cough_over_3_weeks, crackles_both_bases]
  common: [cough_dry, crackles, fatigue, reduced_exercise_tolerance]
  occasional: [finger_clubbing, cough_productive, chest_tightness, chest_pain, weight_loss, wheeze, xray_hilar_nodes,
      sputum_daily, sputum_clear, general_weakness]
  rare: [leg_swelling, low_oxygen, frequent_infections, appetite_loss, malaise, reduced_breath_sounds, blue_lips,
      nail_change, wheeze_on_auscultation, xray_effusion, breathlessness_at_rest, coughing_blood, night_sweats,
      sweating]
  against: [fever]
urgency: soon
lasts: ongoing
resources: [ecg_xray, scan]
care: [stop_smoking]
advice: ['Avoid more dust, and tell the doctor about every job you have had.']
watch: ['You cough blood, lose weight, or get fevers or chest pain.']
