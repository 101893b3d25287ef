name: Asbestosis
lay: Lung scarring from asbestos
aka: [asbestos lung disease, asbestos-related pulmonary fibrosis, asbestos pneumoconiosis]
icd10: J61
about: Asbestos breathed in years ago has scarred the lungs.
incidence: {35: 0, 55: 1, 75: 10}
female: 0.06
risks: {dust_or_asbestos_work: 40, smoker: 1.5, ex_smoker: 1.5, asbestos_work: 30}
duration: [3mo, 5y]
choices:
  onset: [gradual]
  severity: [moderate, mild]
opens: [breathlessness, cough]
findings:
  always: [breathlessness, breathlessness_on_exertion, xray_interstitial]
  usual: [breathlessness_progressive, cough, cough_dry, cough_over_3_weeks, crackles, crackles_both_bases]
  common: [fatigue, finger_clubbing, reduced_exercise_tolerance]
  occasional: [chest_tightness, chest_pain, weight_loss, chest_pain_dull]
  rare: [leg_swelling, wheeze, low_oxygen, cough_productive]
  against: [fever]
urgency: soon
lasts: ongoing
resources: [ecg_xray, scan]
care: [stop_smoking]
advice: [Tell the doctor about every job you have had.]
watch: ['You cough blood, lose weight or get chest pain.']
