name: Pulmonary tuberculosis
lay: Tuberculosis (TB)
aka: [tuberculosis, TB, active tuberculosis, pulmonary TB]
icd10: A15.0
about: This slow lung infection spreads through the air. Months of antibiotics can cure it.
incidence: {0: 3, 10: 2, 28: 16, 55: 13, 80: 16}
female: 0.4
risks: {tb_contact: 40, recent_travel: 5, hiv: 12, weak_immunity: 3, crowded_living: 5, heavy_alcohol: 3,
    injecting_drugs: 4, diabetes: 2, tuberculosis_history: 10, underweight: 2.5, smoker: 1.8, immunosuppressant: 2,
    silica_work: 4, steroid_use: 2}
duration: [2w, 5mo]
choices: {onset: [gradual], severity: [moderate]}
opens: [cough, coughing_blood, fever, weight_loss, sweating]
findings:
  0.9: [cough]
  usual: [cough_over_3_weeks, cough_productive, fever, sweating, night_sweats, weight_loss, fatigue,
      fever_over_5_days, xray_consolidation, coughing_blood_streaks_only, swollen_glands_neck]
  common: [coughing_blood, appetite_loss, malaise, sputum_coloured, breathlessness, chest_pain_pleuritic,
      raised_crp_or_esr, xray_cavity, fever_prolonged, breathlessness_on_exertion, swollen_glands_persistent,
      rash_tender_nodules, rash_legs]
  occasional: [chest_pain, chills, cough_dry, swollen_glands, general_weakness, crackles, xray_effusion,
      xray_hilar_nodes, low_haemoglobin, chest_pain_one_sided, cough_at_night, sputum_daily, muscle_wasting]
  0.1: [neck_lump, headache]
  0.07: [wheeze, back_pain, joint_pain]
  rare: [finger_clubbing, hoarse_voice, pallor, coughing_blood_large, body_aches, reduced_breath_sounds,
      abdominal_pain, rash, poor_growth]
varies:
  - when: age < 6y
    findings:
      common: [poor_growth, swollen_glands]
      occasional: [poor_feeding, wheeze, irritable_child, fast_breathing]
      rare: [coughing_blood]
urgency: soon
raises:
  - {when: coughing_blood, to: today}
lasts: [6mo, 9mo]
resources: [labs, ecg_xray, scan, specialist]
care: [hygiene]
advice: ['Phone ahead, wear a mask, and keep away from babies and frail people.']
watch: [You cough up blood or get breathless.]
