name: Pleural empyema
lay: Pus around the lung
aka: [empyema, empyema thoracis, pyothorax, complicated parapneumonic effusion]
icd10: J86.9
about: Pus has collected beside a lung, often after pneumonia. It needs to be drained.
incidence: {0: 4, 4: 7, 20: 2, 55: 9, 80: 20}
female: 0.33
risks: {recent_antibiotics: 6, heavy_alcohol: 3, diabetes: 2, injecting_drugs: 4, recent_hospital_stay: 3,
    weak_immunity: 2, poor_dental_care: 2, recent_surgery: 2}
duration: [10d, 5w]
choices: {onset: [days], severity: [severe, moderate]}
opens: [fever, chest_pain, breathlessness, cough]
findings:
  always: [xray_effusion]
  usual: [fever, chest_pain, chest_pain_pleuritic, chest_pain_one_sided, cough, breathlessness, malaise,
      fever_over_5_days, dull_percussion, reduced_breath_sounds, raised_white_cells, raised_crp_or_esr]
  common: [cough_productive, sputum_coloured, fatigue, sweating, night_sweats, chills, rigors, high_fever,
      appetite_loss, chest_pain_sharp, fast_pulse, breathlessness_on_exertion, breathlessness_progressive]
  occasional: [weight_loss, fever_returned_after_improving, fast_breathing, sputum_foul, back_pain, low_oxygen,
      crackles, xray_consolidation, general_weakness, worse_after_improving, feels_very_ill, breathlessness_at_rest]
  rare: [shoulder_pain, abdominal_pain]
urgency: emergency
lasts: [3w, 2mo]
resources: [labs, ecg_xray, scan, injected_drugs, specialist, procedure]
advice: ['Sit upright, and bring any antibiotics you have been taking.']
watch: [You struggle to breathe or become confused.]
