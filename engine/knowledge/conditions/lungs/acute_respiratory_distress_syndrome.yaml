name: Acute respiratory distress syndrome
lay: Sudden lung failure
aka: [ARDS, acute lung injury, non-cardiogenic pulmonary oedema]
icd10: J80
about: The lungs have filled with fluid after a serious illness or injury. This needs intensive care.
incidence: {0: 1, 20: 2, 55: 6, 80: 14}
female: 0.4
risks: {recent_hospital_stay: 5, recent_surgery: 4, heavy_alcohol: 3, covid_contact: 2, pancreatitis_history: 3}
duration: [4h, 3d]
choices: {onset: [hours, days], severity: [severe]}
opens: [breathlessness, fast_breathing]
findings:
  always: [breathlessness, low_oxygen, fast_breathing]
  usual: [breathlessness_severe, breathlessness_at_rest, getting_worse_quickly, fast_pulse, crackles,
      xray_consolidation, accessory_muscle_use, crackles_both_bases]
  common: [fever, cough, blue_lips, malaise, feels_very_ill, xray_interstitial, raised_white_cells, raised_crp_or_esr,
      breathlessness_progressive]
  occasional: [confusion, low_blood_pressure_reading, sweating, drowsy, chest_pain, agitation, cough_dry,
      breathlessness_sudden, fatigue, anxiety, raised_lactate, cough_productive]
  rare: [near_drowning, smoke_inhalation, injury, abdominal_pain, sputum_frothy_pink]
  against: [raised_jvp]
urgency: ambulance
lasts: [2w, 6mo]
resources: [labs, ecg_xray, scan, iv_fluids, injected_drugs, specialist, procedure]
first_aid: breathing
advice: [Sit upright while you wait for help.]
watch: [The person becomes drowsy or stops breathing.]
