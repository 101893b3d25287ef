name: Silicosis
lay: Lung scarring from stone dust
aka: [chronic silicosis, silica pneumoconiosis, grinder's disease]
icd10: J62.8
about: Fine dust from stone or sand has scarred the lungs.
incidence: {18: 0, 38: 0.4, 70: 1.6}
female: 0.06
risks: {silica_work: 200, smoker: 1.4}
duration: [3mo, 5y]
choices: {onset: [gradual], severity: [moderate]}
opens: [breathlessness, cough, reduced_exercise_tolerance]
findings:
  always: [breathlessness]
  usual: [breathlessness_on_exertion, breathlessness_progressive, cough, cough_over_3_weeks, xray_interstitial]
  common: [cough_dry, fatigue, reduced_exercise_tolerance, xray_hilar_nodes, crackles_both_bases]
  occasional: [cough_productive, weight_loss, chest_pain, chest_tightness, crackles, wheeze, appetite_loss,
      low_oxygen, sweating, malaise, general_weakness]
  rare: [fever, night_sweats, finger_clubbing, leg_swelling, coughing_blood, blue_lips, breathlessness_at_rest,
      sputum_clear, sputum_daily]
urgency: soon
lasts: ongoing
resources: [ecg_xray, scan]
advice: [Keep away from the dust and tell the doctor about your work.]
watch: ['You cough blood, get night sweats or are breathless at rest.']
