name: Legionnaires' disease
lay: Legionella lung infection
aka: [legionella pneumonia, legionellosis, Legionnaires disease pneumonia]
icd10: A48.1
about: This serious lung infection comes from germs in water mist, as from showers or hot tubs.
incidence: {10: 0, 30: 1, 55: 6, 80: 10}
female: 0.3
risks: {recent_travel: 8, smoker: 3.5, weak_immunity: 4, copd_history: 2, diabetes: 1.8, swimming: 2,
    water_mist_exposure: 20, heavy_alcohol: 2}
duration: [2d, 10d]
choices: {onset: [days], severity: [severe, moderate]}
opens: [fever, cough, breathlessness, confusion, diarrhoea]
findings:
  always: [fever, xray_consolidation, raised_crp_or_esr]
  usual: [cough, high_fever, malaise, fatigue, chills, breathlessness, crackles]
  common: [cough_dry, diarrhoea, headache, body_aches, low_sodium, raised_liver_enzymes, rigors, appetite_loss,
      nausea, diarrhoea_watery, chest_pain_pleuritic, crackles_focal, raised_white_cells]
  0.3: [confusion, fast_breathing]
  occasional: [vomiting, cough_productive, chest_pain, abdominal_pain, low_oxygen, general_weakness, feels_very_ill,
      sweating, sputum_coloured, breathlessness_on_exertion, breathlessness_at_rest, fast_pulse, raised_creatinine,
      getting_worse_quickly]
  rare: [coughing_blood, drowsy, slow_pulse, unsteady]
urgency: emergency
lasts: [2w, 6w]
resources: [labs, ecg_xray, injected_drugs]
advice: ['Tell staff about recent hotels, cruises or hot tubs.']
watch: [You become confused or struggle to breathe.]
