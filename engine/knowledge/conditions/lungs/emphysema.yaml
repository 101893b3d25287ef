name: Pulmonary emphysema
lay: Emphysema
aka: [centrilobular emphysema, panacinar emphysema, bullous emphysema]
icd10: J43.9
about: The air sacs in the lungs are damaged, usually by smoking. Breathing slowly gets harder.
incidence: {30: 0, 45: 25, 62: 150, 78: 240}
female: 0.44
risks: {smoker: 10, ex_smoker: 6, underweight: 2.5, dust_or_asbestos_work: 1.6, copd_history: 3}
duration: [4mo, 6y]
choices:
  onset: [gradual]
  severity: [moderate]
opens: [breathlessness, reduced_exercise_tolerance, cough, wheeze]
findings:
  always: [breathlessness, breathlessness_on_exertion]
  usual: [breathlessness_progressive, reduced_exercise_tolerance, reduced_breath_sounds, low_peak_flow]
  common: [cough, cough_dry, cough_over_3_weeks, wheeze, fatigue, weight_loss, hyperresonance, accessory_muscle_use]
  occasional: [chest_tightness, cough_productive, sputum_clear, fast_breathing, low_oxygen, appetite_loss, frequent_infections]
  rare: [muscle_wasting, leg_swelling, breathlessness_at_rest]
  against: [fever, finger_clubbing, coughing_blood]
urgency: soon
care: [stop_smoking]
lasts: ongoing
resources: [ecg_xray]
advice: [Stay active and ask for a breathing test.]
watch: [You are breathless at rest or your lips turn blue.]
