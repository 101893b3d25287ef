name: Pulmonary tuberculosis
lay: Tuberculosis (TB)
aka: [tuberculosis, TB, active tuberculosis, pulmonary TB]
icd10: A15.0
about: This slow lung infection spreads through the air. Months of antibiotics can cure it.
incidence: {0: 3, 10: 2, 28: 16, 55: 13, 80: 16}
female: 0.4
risks: {tb_contact: 40, recent_travel: 5, hiv: 12, weak_immunity: 3, crowded_living: 5, heavy_alcohol: 3, injecting_drugs: 4,
  diabetes: 2, tuberculosis_history: 10}
duration: [2w, 5mo]
choices:
  onset: [gradual]
  severity: [moderate]
opens: [cough, coughing_blood, fever, weight_loss, sweating]
findings:
  always: [cough]
  usual: [cough_over_3_weeks, cough_productive, fever, sweating, night_sweats, weight_loss, fatigue, fever_over_5_days,
    xray_consolidation, coughing_blood_streaks_only]
  common: [coughing_blood, appetite_loss, malaise, sputum_coloured, breathlessness, chest_pain_pleuritic, raised_crp_or_esr,
    xray_cavity, fever_prolonged]
  occasional: [chest_pain, chills, cough_dry, swollen_glands, swollen_glands_neck, general_weakness, crackles, xray_effusion,
    xray_hilar_nodes]
  rare: [finger_clubbing, hoarse_voice, pallor]
urgency: soon
raises:
- {when: coughing_blood, to: today}
lasts: [6mo, 9mo]
resources: [labs, ecg_xray, scan, specialist]
care: [hygiene]
advice: ['Phone ahead, wear a mask, and keep away from babies and frail people.']
watch: [You cough up blood or get breathless.]
