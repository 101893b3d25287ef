name: Acute tubular necrosis
lay: Kidney damage after shock or a toxin
aka: [ATN, acute tubular injury, ischaemic acute kidney injury, contrast nephropathy]
icd10: N17.0
about: Poor blood flow or a harmful substance has damaged the kidney's tiny tubes.
incidence: {0: 0.4, 30: 1.5, 60: 9, 85: 45}
female: 0.44
risks: {recent_surgery: 8, recent_hospital_stay: 8, recent_antibiotics: 3, chemotherapy: 4, kidney_disease: 3,
    nsaid_use: 2, diabetes: 2}
duration: [1d, 10d]
choices: {onset: [days, hours], severity: [moderate, severe]}
opens: [reduced_urine, fatigue, dark_urine, nausea, leg_swelling]
findings:
  always: [raised_creatinine]
  usual: [reduced_urine, fatigue]
  common: [dark_urine, nausea, leg_swelling, leg_swelling_both, appetite_loss, malaise, high_potassium, lightheaded]
  occasional: [vomiting, confusion, drowsy, breathlessness, general_weakness, general_swelling, weight_gain,
      cola_urine, metabolic_acidosis, low_blood_pressure_reading, no_urine_12_hours, ankle_swelling,
      leg_swelling_pitting]
  rare: [itching, muscle_cramps, diarrhoea, dizziness, dry_mouth, thirst, urine_protein]
  against: [dysuria]
urgency: emergency
lasts: [1w, 6w]
resources: [labs, ecg_xray, iv_fluids, specialist]
advice: [Bring all your medicines with you.]
watch: ['You become breathless, confused or pass no urine.']
