name: Renal cell carcinoma
lay: Kidney cancer
aka: [renal cancer, RCC, hypernephroma, renal carcinoma]
icd10: C64.9
about: A growth has formed in a kidney. It may cause blood in the urine or an ache in the side.
incidence: {15: 0.1, 40: 5, 60: 28, 80: 55}
female: 0.35
risks: {smoker: 2.2, ex_smoker: 1.5, obesity: 1.8, hypertension: 1.7, dialysis: 5, family_kidney_disease: 1.5,
    kidney_disease: 2}
duration: [1w, 6mo]
choices: {onset: [gradual], severity: [mild, moderate]}
opens: [blood_in_urine, flank_pain, weight_loss, abdominal_lump]
findings:
  usual: [blood_in_urine, blood_in_urine_painless, urine_blood, flank_pain_one_sided, night_sweats]
  0.52: [flank_pain, weight_loss, fatigue]
  common: [fever_over_5_days, fever_prolonged, back_pain_lower]
  0.25: [abdominal_lump, appetite_loss, fever, sweating, back_pain, low_haemoglobin, high_blood_pressure_reading,
      blood_in_urine_clots]
  0.1: [abdominal_pain, abdominal_pain_dull, malaise, high_calcium, high_haemoglobin, dark_urine, general_weakness,
      raised_crp_or_esr, nausea, abdominal_swelling]
  0.07: [bone_pain, cough, leg_swelling]
  rare: [scrotal_swelling, scrotal_swelling_bag_of_worms, pallor, swollen_glands]
  against: [dysuria, flank_pain_in_waves]
urgency: soon
lasts: ongoing
resources: [labs, scan]
advice: ['Ask for an urgent check, even if the bleeding stops.']
watch: [You pass clots or cannot pass urine.]
