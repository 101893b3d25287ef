name: Digoxin toxicity
lay: Too much digoxin in the blood
aka: [digitalis toxicity, digoxin poisoning, cardiac glycoside toxicity]
icd10: T46.0X5A
about: This heart medicine has built up in the body. It can cause sickness, odd vision and a dangerous heartbeat.
incidence: {30: 0, 55: 1, 72: 10, 88: 35}
female: 0.62
risks: {kidney_disease: 4, diuretic: 2.5, new_medicine: 3, recent_antibiotics: 2, atrial_fibrillation_history: 1.5,
    recent_gastroenteritis: 2}
requires: [digoxin]
duration: [1d, 3w]
choices: {onset: [days], severity: [moderate, severe]}
opens: [nausea, vomiting, vision_change, confusion, palpitations]
findings:
  usual: [nausea, appetite_loss, fatigue, ecg_other_arrhythmia, vision_change]
  common: [vomiting, vision_yellow_tinge, blurred_vision, halos, confusion, slow_pulse, general_weakness, dizziness,
      palpitations]
  occasional: [abdominal_pain, diarrhoea, palpitations_irregular, lightheaded, fainting, drowsy, headache,
      high_potassium, raised_creatinine, malaise, irregular_pulse, palpitations_skipped_beats, colours_faded]
  rare: [breathlessness, hallucinations, weight_loss, low_potassium, low_blood_pressure_reading, overdose,
      recurrent_falls]
  against: [fever]
urgency: emergency
raises:
  - {when: {any: [fainting, chest_pain]}, to: ambulance}
lasts: [2d, 2w]
resources: [labs, ecg_xray, specialist]
care: [no_driving]
advice: [Get seen before the next dose is due., Take all your medicines with you.]
watch: [You faint or your pulse is very slow.]
