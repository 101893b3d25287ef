name: Pleural mesothelioma
lay: Cancer of the lung lining
aka: [mesothelioma, malignant mesothelioma, malignant pleural mesothelioma]
icd10: C45.0
about: This is a cancer of the lining of the lung. It is linked to asbestos many years before.
incidence: {30: 0, 50: 0.7, 68: 9, 82: 22}
female: 0.18
risks: {dust_or_asbestos_work: 25, asbestos_work: 20}
duration: [1mo, 8mo]
choices: {onset: [gradual], severity: [moderate]}
opens: [breathlessness, chest_pain, weight_loss]
findings:
  usual: [breathlessness, breathlessness_progressive, breathlessness_on_exertion, chest_pain, chest_pain_one_sided,
      weight_loss, fatigue, xray_effusion, dull_percussion, reduced_breath_sounds, chest_pain_dull, back_pain_upper]
  common: [cough, cough_dry, cough_over_3_weeks, appetite_loss, chest_pain_at_rest, reduced_exercise_tolerance]
  occasional: [sweating, night_sweats, chest_pain_pleuritic, shoulder_pain, fever, finger_clubbing, malaise,
      general_weakness, chest_tightness, back_pain, chest_pain_at_night, xray_lung_mass]
  rare: [hoarse_voice, abdominal_swelling, difficulty_swallowing, low_haemoglobin]
urgency: soon
lasts: ongoing
resources: [labs, ecg_xray, scan, specialist]
advice: [Tell the doctor about any past work with asbestos.]
watch: [You are breathless at rest.]
