name: Neuroleptic malignant syndrome
lay: Severe reaction to an antipsychotic medicine
aka: [NMS, malignant neuroleptic syndrome, antipsychotic malignant syndrome]
icd10: G21.0
about: This rare reaction causes fever, very stiff muscles and confusion. It builds over a few days.
incidence: {8: 0, 22: 1.2, 50: 1.2, 85: 1.5}
female: 0.38
risks: {antipsychotic_use: 300, bipolar_or_psychosis_history: 6, new_medicine: 5, parkinsons_history: 8,
    antisickness_medicine: 4, lithium: 2, stopped_medicine: 2}
duration: [12h, 5d]
choices: {onset: [days, hours], severity: [severe]}
opens: [fever, muscle_stiffness, confusion]
findings:
  0.92: [fever, muscle_stiffness, confusion, raised_ck]
  usual: [high_fever, sweating, fast_pulse, raised_white_cells]
  common: [drowsy, tremor, slow_movement, high_blood_pressure_reading, fast_breathing, cogwheel_rigidity]
  occasional: [agitation, difficulty_swallowing, drooling, urinary_incontinence, dark_urine, cola_urine,
      speech_difficulty, body_aches, excessive_sweating, malaise, general_weakness, neck_stiffness, hard_to_wake,
      raised_creatinine, reduced_mobility, pallor]
  rare: [seizure, unresponsive, palpitations, jaw_stiffness, muscle_spasms]
  against: [clonus, diarrhoea]
urgency: ambulance
lasts: [1w, 3w]
resources: [labs, ecg_xray, iv_fluids, specialist]
first_aid: cool_down
advice: [Keep all medicine packets for the crew.]
watch: [The person gets hard to wake.]
