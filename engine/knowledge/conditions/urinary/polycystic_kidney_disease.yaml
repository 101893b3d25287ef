name: Polycystic kidney disease
lay: Many cysts in the kidneys
aka: [ADPKD, autosomal dominant polycystic kidney disease, PKD, polycystic kidneys]
icd10: Q61.2
about: Fluid-filled sacs grow in both kidneys. It runs in families and raises blood pressure.
incidence: {5: 0.3, 22: 3, 40: 8, 70: 3}
risks: {family_kidney_disease: 50, hypertension: 5, family_aneurysm: 6, previous_uti: 2, kidney_stone_history: 2,
    family_same_problem: 3, kidney_disease: 4, family_stroke: 1.5}
duration: [1w, 2y]
choices: {onset: [gradual], severity: [mild, moderate]}
opens: [flank_pain, blood_in_urine, abdominal_pain, abdominal_swelling]
findings:
  usual: [flank_pain, high_blood_pressure_reading, back_pain_lower]
  0.5: [blood_in_urine, urine_blood, raised_creatinine, abdominal_pain_dull]
  0.3: [abdominal_pain, back_pain, abdominal_swelling, abdominal_lump, headache, fatigue, symptoms_recurrent,
      blood_in_urine_painless, flank_pain_one_sided]
  0.15: [nocturia, early_fullness, bloating, polyuria, urinary_frequency, urine_protein]
  0.12: [hepatomegaly, appetite_loss, abdominal_pain_recurrent, heart_murmur]
urgency: soon
raises:
  - {when: fever, to: today}
lasts: ongoing
resources: [labs, scan]
care: [fluids]
advice: [Ask for a blood pressure check and a kidney scan.]
watch: ['You get a fever with side pain, or a sudden severe headache.']
