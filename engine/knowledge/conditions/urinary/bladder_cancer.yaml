name: Bladder cancer
lay: A cancer in the bladder lining
aka: [urothelial carcinoma, transitional cell carcinoma, bladder carcinoma, bladder tumour]
icd10: C67.9
about: A growth has formed in the bladder lining. The usual sign is blood in the urine without pain.
incidence: {20: 0.1, 42: 4, 62: 45, 82: 160}
female: 0.26
risks: {smoker: 4, ex_smoker: 2.5, radiation_exposure: 2.5, dust_or_asbestos_work: 1.7, previous_uti: 1.5,
    urinary_catheter: 2}
duration: [2d, 6mo]
choices: {onset: [gradual, sudden], severity: [mild, moderate]}
opens: [blood_in_urine]
findings:
  0.95: [blood_in_urine, urine_blood]
  0.85: [blood_in_urine_painless]
  usual: [abdominal_pain_lower, abdominal_pain_lower_middle]
  0.3: [blood_in_urine_clots, symptoms_recurrent, urinary_frequency]
  0.16: [urinary_urgency, dysuria, nocturia, weight_loss, fatigue, dark_urine]
  0.06: [abdominal_pain, flank_pain, appetite_loss, incomplete_emptying, low_haemoglobin, back_pain, weak_stream,
      pelvic_pressure, cola_urine, pallor]
  0.03: [urinary_retention, bone_pain]
  against: [fever]
urgency: soon
lasts: ongoing
resources: [labs, scan]
care: [stop_smoking]
advice: ['Ask for an urgent check, even if the bleeding stops.']
watch: [You pass large clots or cannot pass urine.]
