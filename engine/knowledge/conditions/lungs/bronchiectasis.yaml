name: Bronchiectasis
lay: Widened, damaged airways
aka: [non-cystic fibrosis bronchiectasis, bronchiectasis exacerbation, chronic suppurative lung disease]
icd10: J47.9
about: Damaged airways collect mucus and get infected easily. You cough up phlegm most days.
incidence: {0: 2, 25: 10, 55: 60, 78: 190}
female: 0.6
risks: {other_lung_disease: 12, copd_history: 2, asthma_history: 1.8, autoimmune_history: 2, weak_immunity: 2.5,
    tb_contact: 2, tuberculosis_history: 5, recent_antibiotics: 2.5, smoker: 0.8}
duration: [2w, 10y]
choices: {onset: [gradual, days], severity: [moderate]}
opens: [cough, breathlessness, coughing_blood]
findings:
  always: [cough, cough_productive]
  0.92: [cough_over_3_weeks]
  usual: [sputum_daily, sputum_coloured, frequent_infections, crackles, breathlessness_on_exertion,
      coughing_blood_streaks_only]
  common: [sputum_increased, breathlessness, fatigue, symptoms_recurrent, coughing_blood, breathlessness_progressive,
      crackles_both_bases, chest_pain_pleuritic]
  occasional: [wheeze, sputum_foul, fever, chest_pain, weight_loss, finger_clubbing, bad_breath, malaise,
      postnasal_drip, blocked_nose, chest_tightness, reduced_exercise_tolerance, cough_at_night, cough_worse_lying,
      wheeze_on_auscultation, appetite_loss]
  rare: [sweating, coughing_blood_large]
  against: [cough_dry]
urgency: soon
raises:
  - {when: {any: [fever, sputum_increased]}, to: today}
lasts: ongoing
resources: [labs, ecg_xray]
care: [stop_smoking]
advice: ['Drink plenty, and clear your chest each day.']
watch: [You cough up more blood or get more breathless.]
