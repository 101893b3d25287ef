name: Chronic obstructive pulmonary disease
lay: Long-term lung damage (COPD)
aka: [copd, chronic obstructive airways disease]
icd10: J44.9
about: The lungs are damaged, most often by smoking, and the airways stay narrow. Treatment and stopping smoking slow it down.
incidence: {25: 0, 35: 12, 45: 125, 60: 600, 75: 950}
female: 0.47
risks: {smoker: 10, ex_smoker: 5, copd_history: 8, dust_or_asbestos_work: 2, inhaled_steroid: 2, asthma_history: 1.6,
    coronary_disease: 1.6, heart_failure_history: 1.8, underweight: 1.5}
duration: [2mo, 8y]
choices: {onset: [gradual], severity: [moderate, mild]}
opens: [breathlessness, cough, wheeze, reduced_exercise_tolerance]
findings:
  0.9: [breathlessness, breathlessness_on_exertion, cough_over_3_weeks]
  usual: [cough, cough_productive, sputum_daily, breathlessness_progressive, reduced_exercise_tolerance,
      low_peak_flow, leg_swelling_both, ankle_swelling]
  0.6: [wheeze, sputum_clear, wheeze_recurrent]
  common: [fatigue, wheeze_on_auscultation, reduced_breath_sounds, cough_at_night]
  occasional: [chest_tightness, frequent_infections, sputum_coloured, hyperresonance, accessory_muscle_use,
      cough_with_exercise_or_cold, symptoms_recurrent, inhaler_helps, irritant_triggered, wheeze_with_exercise,
      cough_fits, cough_dry, leg_swelling, breathlessness_lying_flat]
  0.1: [weight_loss, crackles, appetite_loss]
  rare: [low_oxygen, muscle_wasting, general_weakness, breathlessness_waking_at_night, fast_breathing, blue_lips,
      insomnia, breathlessness_at_rest, hoarse_voice, symptoms_seasonal, throat_clearing]
  against: [fever, breathlessness_sudden, finger_clubbing]
urgency: soon
raises:
  - {when: {any: [fever, sputum_increased]}, to: today}
lasts: ongoing
resources: [ecg_xray, injected_drugs]
care: [stop_smoking]
advice: [Keep as active as your breathing allows., 'Ask for a breathing test, and about flu and pneumonia jabs.']
watch: [Your breathing gets worse over a few days., 'Your phlegm changes colour, or has blood in it.']
