name: Infective endocarditis
lay: Heart valve infection
aka: [endocarditis, bacterial endocarditis, subacute bacterial endocarditis, SBE]
icd10: I33.0
about: Germs are growing on a heart valve. It needs weeks of antibiotics, started in hospital.
incidence: {0: 0.5, 15: 1, 30: 6, 55: 11, 78: 28}
female: 0.33
risks: {heart_valve_disease: 20, injecting_drugs: 50, recent_dental_work: 6, congenital_heart_disease: 12,
    implanted_device: 4, pacemaker: 4, dialysis: 10, rheumatic_fever_history: 8, poor_dental_care: 3,
    recent_hospital_stay: 2, weak_immunity: 2, diabetes: 1.5}
duration: [4d, 8w]
choices: {onset: [days, gradual], severity: [moderate, severe]}
opens: [fever, fatigue, breathlessness, sweating]
findings:
  0.9: [fever]
  usual: [fatigue, malaise, chills, sweating, night_sweats, fever_over_5_days, heart_murmur, raised_crp_or_esr,
      nail_splinter_lines]
  common: [appetite_loss, weight_loss, breathlessness, breathlessness_on_exertion, rigors, body_aches, fast_pulse,
      high_fever, low_haemoglobin, raised_white_cells, general_weakness, fever_prolonged, heart_murmur_pansystolic,
      chest_pain_pleuritic, rash_palms_soles, rash_hands, rash_tender_nodules, rash_painful]
  occasional: [joint_pain, back_pain, chest_pain, cough, headache, rash, nail_change, splenomegaly, urine_blood,
      pallor, heart_murmur_diastolic, fingertip_pain, reduced_exercise_tolerance, nausea, feels_very_ill,
      rash_non_blanching]
  0.1: [dizziness]
  rare: [palpitations, blood_in_urine, confusion, one_sided_weakness, leg_swelling, finger_clubbing, hand_pain,
      retinal_haemorrhages, abdominal_pain, abdominal_pain_left_upper, flank_pain, vision_change, skin_lump,
      raised_creatinine, joint_swelling, swollen_glands, numbness, coughing_blood]
urgency: emergency
lasts: [4w, 3mo]
resources: [labs, ecg_xray, scan, injected_drugs, specialist]
advice: ['Tell staff about any heart valve problem, dental work or injected drugs.']
watch: ['You become confused, breathless or weak on one side.']
