name: Pulmonary emphysema
lay: Emphysema
aka: [centrilobular emphysema, panacinar emphysema, bullous emphysema]
icd10: J43.9
about: The air sacs in the lungs are damaged, usually by smoking. Breathing slowly gets harder.
incidence: {30: 0, 45: 14, 62: 85, 78: 140}
female: 0.44
risks: {smoker: 10, ex_smoker: 5, underweight: 2.5, dust_or_asbestos_work: 1.6, copd_history: 3}
duration: [4mo, 6y]
choices: {onset: [gradual], severity: [moderate]}
opens: [breathlessness, reduced_exercise_tolerance, cough, wheeze]
findings:
  always: [breathlessness, breathlessness_on_exertion]
  usual: [breathlessness_progressive, reduced_exercise_tolerance, reduced_breath_sounds, low_peak_flow, hyperresonance]
  common: [cough, cough_dry, cough_over_3_weeks, wheeze, fatigue, weight_loss, accessory_muscle_use, ankle_swelling,
      leg_swelling_both]
  occasional: [chest_tightness, cough_productive, sputum_clear, fast_breathing, low_oxygen, appetite_loss,
      frequent_infections, cough_at_night, wheeze_on_auscultation, wheeze_recurrent]
  0.1: [sputum_daily, sputum_coloured]
  rare: [muscle_wasting, leg_swelling, breathlessness_at_rest, breathlessness_lying_flat, cough_fits,
      cough_with_exercise_or_cold, inhaler_helps, irritant_triggered, symptoms_recurrent, wheeze_with_exercise]
  against: [fever, finger_clubbing, coughing_blood]
urgency: soon
lasts: ongoing
resources: [ecg_xray]
care: [stop_smoking]
advice: [Stay active and ask for a breathing test.]
watch: [You are breathless at rest or your lips turn blue.]
