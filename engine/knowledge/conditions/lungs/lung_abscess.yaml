name: Lung abscess
lay: Pocket of pus in the lung
aka: [pulmonary abscess, necrotising pneumonia, cavitating pneumonia]
icd10: J85.2
about: A pocket of pus has formed inside a lung. It needs a long course of antibiotics.
incidence: {0: 0.3, 25: 1, 55: 5, 80: 7}
female: 0.28
risks: {heavy_alcohol: 10, injecting_drugs: 5, previous_stroke: 3, epilepsy_history: 3, recent_dental_work: 3,
    weak_immunity: 3, poor_dental_care: 6, diabetes: 1.8, recent_binge_drinking: 2}
duration: [1w, 2mo]
choices: {onset: [gradual, days], severity: [moderate, severe]}
opens: [cough, fever, coughing_blood]
findings:
  always: [cough]
  usual: [fever, cough_productive, sputum_foul, sputum_coloured, malaise, fatigue, sweating, night_sweats,
      raised_white_cells, raised_crp_or_esr, xray_consolidation, chest_pain_pleuritic, xray_cavity,
      coughing_blood_streaks_only]
  common: [weight_loss, chest_pain, bad_breath, chills, appetite_loss, fever_over_5_days, cough_over_3_weeks,
      breathlessness, crackles]
  occasional: [coughing_blood, rigors, high_fever, chest_pain_one_sided, finger_clubbing, dull_percussion,
      reduced_breath_sounds, crackles_focal, fast_pulse, low_haemoglobin, general_weakness, taste_change,
      fever_prolonged]
  rare: [toothache, gum_swelling, difficulty_swallowing, cough_after_eating]
urgency: today
raises:
  - {when: breathlessness_at_rest, to: emergency}
lasts: [4w, 3mo]
resources: [labs, ecg_xray, scan, injected_drugs, specialist]
advice: ['Rest, and keep drinking.']
watch: [You cough up blood or struggle to breathe.]
