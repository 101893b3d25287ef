name: Asbestosis
lay: Lung scarring from asbestos
aka: [pulmonary asbestosis, asbestos lung disease, asbestos-related fibrosis]
icd10: J61
about: Asbestos breathed in many years ago has scarred the lungs.
incidence: {35: 0, 58: 1.2, 78: 8}
female: 0.06
risks: {asbestos_work: 150, smoker: 1.5, ex_smoker: 1.5}
duration: [4mo, 5y]
choices: {onset: [gradual], severity: [moderate]}
opens: [breathlessness, cough, reduced_exercise_tolerance]
findings:
  always: [breathlessness, breathlessness_on_exertion]
  usual: [breathlessness_progressive, cough, cough_dry, cough_over_3_weeks, crackles, crackles_both_bases,
      xray_interstitial]
  common: [fatigue, reduced_exercise_tolerance, finger_clubbing]
  occasional: [chest_tightness, chest_pain, weight_loss, low_oxygen, appetite_loss, malaise]
  rare: [leg_swelling, cough_productive, xray_effusion, blue_lips, wheeze_on_auscultation, breathlessness_at_rest,
      general_weakness, nail_change, sputum_clear, sputum_daily]
  against: [fever, wheeze]
urgency: soon
lasts: ongoing
resources: [ecg_xray, scan]
care: [stop_smoking]
advice: [Write down your past jobs for the doctor.]
watch: [You cough blood or are breathless at rest.]
