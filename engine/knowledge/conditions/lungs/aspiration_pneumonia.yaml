name: Aspiration pneumonia
lay: Lung infection from inhaled food or vomit
aka: [aspiration pneumonitis, inhalation pneumonia, Mendelson syndrome]
icd10: J69.0
about: Food, drink or vomit has gone into the lungs and caused infection.
incidence: {0: 10, 10: 2, 40: 12, 65: 80, 88: 900}
female: 0.42
risks: {previous_stroke: 6, dementia_history: 6, parkinsons_history: 6, heavy_alcohol: 5, recent_binge_drinking: 3,
    frailty: 3, sedative_use: 2, epilepsy_history: 2, poor_dental_care: 2, reflux_history: 1.6, immobility: 2.5,
    multiple_sclerosis_history: 3, recent_surgery: 2, opioid_use: 2}
duration: [12h, 10d]
choices: {onset: [days, hours], severity: [severe, moderate]}
opens: [cough, fever, breathlessness, confusion]
findings:
  usual: [cough, fever, breathlessness, cough_productive, sputum_coloured, crackles, crackles_focal,
      xray_consolidation, raised_white_cells, raised_crp_or_esr]
  common: [cough_after_eating, difficulty_swallowing, fast_breathing, low_oxygen, malaise, fatigue, fast_pulse,
      difficulty_swallowing_liquids, cough_after_choking, chest_pain_pleuritic]
  occasional: [sputum_foul, confusion, drowsy, vomiting, chest_pain, breathlessness_at_rest, appetite_loss, chills,
      general_weakness, wheeze, bad_breath, reduced_breath_sounds, dull_percussion, rigors, high_fever, sweating,
      reduced_mobility, feels_very_ill]
  rare: [choking, drooling, weight_loss, hoarse_voice, food_regurgitation, acid_regurgitation]
urgency: emergency
lasts: [2w, 6w]
resources: [labs, ecg_xray, injected_drugs]
advice: [Sit upright. Take nothing by mouth if swallowing brings on coughing.]
watch: ['Your lips turn blue, or you are hard to wake.']
