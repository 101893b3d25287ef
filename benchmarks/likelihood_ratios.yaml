# Which finding of ours matches each published ratio, and the kind of patient that the studies enrolled.
- topic: Acute Coronary Syndrome
  conditions: [heart_attack, unstable_angina]
  age: 60
  opening: [chest_pain]
  findings:
    {peripheral arterial: peripheral_artery_history, of CAD: coronary_disease, diabetes: diabetes,
     hyperlipidemia: high_cholesterol, hypertension: hypertension, tobacco: smoker, obesity: obesity,
     change in pattern: chest_pain_more_frequent, exertion: chest_pain_on_exertion, jaw: chest_pain_to_arm_or_jaw,
     diaphoresis: sweating, dyspnea: breathlessness, abrupt: chest_pain_sudden, burning: chest_pain_burning,
     nausea: nausea, palpitations: palpitations, syncope: fainting, pleuritic: chest_pain_pleuritic,
     hypotension: low_blood_pressure_reading, rales: crackles, palpation: chest_pain_tender}
- topic: Aortic Dissection
  conditions: [aortic_dissection]
  age: 62
  opening: [chest_pain_severe]
  findings:
    {tearing: chest_pain_tearing, sudden: chest_pain_sudden, hypertension: hypertension,
     neurologic: one_sided_weakness, murmur: heart_murmur, pulse deficit: pulse_deficit}
- topic: without Chronic Respiratory Disease
  conditions: [heart_failure, acute_pulmonary_oedema, dilated_cardiomyopathy]
  age: 72
  opening: [breathlessness]
  findings:
    {of heart failure: heart_failure_history, coronary: coronary_disease, diabetes: diabetes,
     hypertension: hypertension, smoking: smoker, COPD: copd_history, nocturnal: breathlessness_waking_at_night,
     orthopnea: breathlessness_lying_flat, edema: leg_swelling, exertion: breathlessness_on_exertion, cough: cough,
     3rd heart: third_heart_sound, JVD: raised_jvp, rales: crackles, murmur: heart_murmur, wheezing: wheeze}
- topic: Cardiac Syncope
  conditions: [ventricular_tachycardia, complete_heart_block, sick_sinus_syndrome, aortic_stenosis,
               hypertrophic_cardiomyopathy, long_qt_syndrome, atrial_fibrillation, heart_attack]
  age: 60
  opening: [fainting]
  findings: {atrial fibrillation: atrial_fibrillation_history, structural: heart_valve_disease, dyspnea: breathlessness,
             chest pain: chest_pain}
- topic: Temporal Arteritis
  conditions: [giant_cell_arteritis]
  age: 74
  opening: [headache, raised_crp_or_esr]
  findings:
    {jaw: jaw_claudication, diplopia: double_vision, scalp: scalp_tenderness, temporal headache: headache_temple,
     weight loss: weight_loss, fatigue: fatigue, fever: fever, anorexia: appetite_loss, myalgia: body_aches,
     vertigo: vertigo}
- topic: Malaria
  conditions: [malaria]
  age: 35
  opening: [fever, malaria_area_travel]
  findings:
    {splenomegaly: splenomegaly, jaundice: jaundice, pallor: pallor, hepatomegaly: hepatomegaly, vomiting: vomiting,
     headache: headache, chills: chills, nausea: nausea, diarrhea: diarrhoea, dyspnea: breathlessness, cough: cough}
- topic: Pertussis
  conditions: [whooping_cough]
  age: 25
  opening: [cough_over_3_weeks]
  findings: {emesis: cough_then_vomit, paroxysmal: cough_fits, whoop: cough_whoop}
- topic: Pharyngitis
  conditions: [strep_throat]
  age: 14
  opening: [sore_throat]
  findings:
    {exposure: sick_contact, myalgias: body_aches, reported fever: fever, headache: headache, nausea: nausea,
     tonsillar exudates: tonsil_pus, tonsillar swelling: tonsils_swollen, node tenderness: swollen_glands_tender,
     injected: red_throat, rash: rash}
- topic: Spinal Stenosis
  conditions: [lumbar_spinal_stenosis]
  age: 72
  opening: [back_pain_lower, leg_pain]
  findings:
    {improvement when bending: leg_pain_eased_bending_forward, bilateral buttock: back_pain_down_both_legs,
     neurogenic: leg_pain_on_walking_eased_by_rest, plantar numbness: numbness_feet, thigh pain: thigh_pain,
     wide-based: unsteady, weakness: leg_weakness}
- topic: Carpal Tunnel
  conditions: [carpal_tunnel_syndrome]
  age: 50
  opening: [numbness_hands]
  findings: {Katz: numbness_hands_thumb_side, atrophy: muscle_wasting, phalen: tinel_phalen_positive,
             nocturnal: numbness_at_night}
