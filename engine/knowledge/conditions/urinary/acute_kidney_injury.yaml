name: Acute kidney injury
lay: Sudden kidney failure
aka: [AKI, acute renal failure, acute kidney failure, prerenal failure]
icd10: N17.9
about: The kidneys have suddenly slowed down. Fluid loss, infection or medicines are common causes.
incidence: {0: 7.5, 20: 10, 50: 51, 70: 190, 88: 640}
risks: {kidney_disease: 6, recent_gastroenteritis: 5, nsaid_use: 3, ace_inhibitor: 2.5, diuretic: 2.5, diabetes: 2,
    heart_failure_history: 2.5, recent_surgery: 4, low_fluid_intake: 3, new_medicine: 2, prostate_history: 2,
    frailty: 2, recent_antibiotics: 1.5, liver_disease: 2, recent_hospital_stay: 3, chemotherapy: 2}
duration: [1d, 10d]
choices: {onset: [days, hours], severity: [moderate, severe]}
opens: [reduced_urine, leg_swelling, fatigue, nausea, confusion, dark_urine]
findings:
  always: [raised_creatinine]
  0.82: [reduced_urine, leg_swelling_both]
  usual: [lightheaded]
  0.55: [fatigue, nausea, malaise, appetite_loss]
  common: [leg_swelling_pitting]
  0.35: [leg_swelling, ankle_swelling, vomiting, general_weakness, dark_urine, high_potassium, metabolic_acidosis,
      thirst, dry_mouth]
  occasional: [confusion, drowsy, breathlessness, no_urine_12_hours, dizziness, diarrhoea, low_blood_pressure_reading,
      urine_protein]
  0.1: [poor_concentration, foot_swelling, fast_pulse, reduced_skin_turgor, postural_drop, urine_blood,
      high_blood_pressure_reading, taste_change, eyelid_swelling]
  0.08: [flank_pain, muscle_cramps, itching, general_swelling, weight_gain, palpitations, fever]
  rare: [cola_urine, rash, joint_pain, blood_in_urine, frothy_urine, face_swelling]
urgency: emergency
lasts: [3d, 4w]
resources: [labs, ecg_xray, iv_fluids, specialist]
advice: [Bring all your medicines. The team will tell you which ones to take., Do not buy ibuprofen for pain.]
watch: ['You get breathless, drowsy or stop passing urine.']
