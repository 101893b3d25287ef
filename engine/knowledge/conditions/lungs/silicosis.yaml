name: Silicosis
lay: Lung scarring from stone or coal dust
aka: [pneumoconiosis, coal worker's pneumoconiosis, black lung, stonemason's lung]
icd10: J62.8
about: Fine dust from stone, sand or mining has scarred the lungs.
incidence: {18: 0, 35: 0.6, 60: 2, 80: 3}
female: 0.06
risks: {dust_or_asbestos_work: 40, silica_work: 30}
duration: [3mo, 5y]
choices:
  onset: [gradual]
  severity: [moderate, mild]
opens: [breathlessness, cough]
findings:
  always: [breathlessness, breathlessness_on_exertion, xray_interstitial]
  usual: [cough, cough_over_3_weeks, breathlessness_progressive]
  common: [cough_productive, fatigue, reduced_exercise_tolerance, sputum_daily, weight_loss]
  occasional: [chest_pain, chest_tightness, wheeze, crackles, frequent_infections, appetite_loss, xray_hilar_nodes, cough_dry]
  rare: [low_oxygen, leg_swelling, fever, coughing_blood, joint_pain]
urgency: soon
lasts: ongoing
resources: [ecg_xray, scan]
care: [stop_smoking]
advice: ['Avoid more dust, and tell the doctor about your work.']
watch: ['You get fevers, night sweats or cough blood.']
