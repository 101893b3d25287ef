# The 45 standardised vignettes of Semigran, Linder, Gidengil and Mehrotra, BMJ 2015;351:h3480.
# Diagnoses and urgency classes are that study's. The coding into findings, and the accepted codes, are model-labelled.

- id: bmj-01
  age: 48
  sex: female
  diagnosis: Acute liver failure
  icd10: [K72, K71.1, T39.1]
  urgency: [ambulance, emergency]
  opening: [confusion, drowsy]
  present: [jaundice, abdominal_pain_right_upper, abdominal_pain_tender, back_pain_lower, overdose_paracetamol,
    frequent_painkillers, migraine_history, getting_worse_quickly, asterixis, raised_liver_enzymes, raised_bilirubin,
    raised_inr]
  values: {duration: 6h, onset: hours}

- id: bmj-02
  age: 12
  sex: female
  diagnosis: Appendicitis
  icd10: [K35, K37]
  urgency: [ambulance, emergency]
  opening: [abdominal_pain_severe, vomiting, diarrhoea]
  present: [abdominal_pain_sudden, abdominal_pain_all_over, abdominal_pain_tender, nausea, feels_very_ill,
    rigid_abdomen, abdominal_guarding, bowel_sounds_abnormal]
  values: {temperature: 40, onset: sudden, severity: severe}

- id: bmj-03
  age: 27
  sex: female
  diagnosis: Asthma
  icd10: [J45]
  urgency: [ambulance, emergency]
  opening: [breathlessness, wheeze, cough]
  present: [breathlessness_progressive, asthma_history, inhaler_not_helping, cough_at_night, sick_contact,
    daytime_sleepiness, insomnia]
  values: {duration: 3d, onset: days}

- id: bmj-04
  age: 67
  sex: female
  diagnosis: COPD flare (more severe)
  icd10: [J44]
  urgency: [ambulance, emergency]
  opening: [breathlessness, cough]
  present: [breathlessness_progressive, sputum_coloured, copd_history, smoker, fever, appetite_loss]
  values: {duration: 3d, temperature: 37.7, onset: days}

- id: bmj-05
  age: 65
  sex: female
  diagnosis: Deep vein thrombosis
  icd10: [I82.4, I80.2, I82.9]
  urgency: [ambulance, emergency]
  opening: [leg_pain_one_sided, leg_swelling_one_sided]
  present: [calf_pain, rash_red, rash_legs, hypertension, heart_failure_history, recent_hospital_stay, immobility]
  values: {duration: 5d}

- id: bmj-06
  age: 64
  sex: male
  diagnosis: Heart Attack
  icd10: [I21, I24.9]
  urgency: [ambulance, emergency]
  opening: [chest_pain]
  present: [chest_pain_severe, chest_pain_central, chest_pain_pressure, chest_pain_over_15_minutes, sweating,
    breathlessness, ecg_st_elevation]
  absent: [chest_pain_to_arm_or_jaw, chest_pain_to_back]
  values: {duration: 1d, pain_score: 8, severity: severe}

- id: bmj-07
  age: 4
  sex: male
  diagnosis: Hemolytic uremic syndrome
  icd10: [D59.3]
  urgency: [ambulance, emergency]
  opening: [abdominal_pain, bloody_diarrhoea]
  present: [diarrhoea_watery, suspect_food, low_haemoglobin]
  values: {duration: 7d}

- id: bmj-08
  age: 45
  sex: male
  diagnosis: Kidney stones
  icd10: [N20, N23]
  urgency: [ambulance, emergency]
  opening: [flank_pain]
  present: [flank_pain_severe, flank_pain_one_sided, flank_pain_to_groin, flank_pain_cannot_keep_still, nausea,
    vomiting]
  values: {duration: 1h, onset: sudden, severity: severe}

- id: bmj-09
  age: 28
  sex: male
  diagnosis: Malaria
  icd10: [B50, B51, B52, B53, B54]
  urgency: [ambulance, emergency]
  opening: [fever, rigors, diarrhoea]
  present: [malaria_area_travel, insect_bite, fast_pulse]
  values: {duration: 5d, temperature: 38, systolic: 126, diastolic: 82}

- id: bmj-10
  age: 18
  sex: male
  diagnosis: Meningitis
  icd10: [G00, G03, A87, A39.0]
  urgency: [ambulance, emergency]
  opening: [headache_severe, fever]
  present: [photophobia, neck_stiffness]
  values: {duration: 3d, severity: severe}

- id: bmj-11
  age: 65
  sex: male
  diagnosis: Pneumonia
  icd10: [J12, J13, J14, J15, J16, J18]
  urgency: [ambulance, emergency]
  opening: [cough_productive, fever]
  present: [hypertension, arthritis_history, crackles_focal, raised_white_cells, xray_consolidation]
  values: {duration: 3d, temperature: 38.3, systolic: 144, diastolic: 92, breathing_rate: 22, pulse: 90, oxygen_saturation: 92}

- id: bmj-12
  age: 65
  sex: male
  diagnosis: Pulmonary embolism
  icd10: [I26]
  urgency: [ambulance, emergency]
  opening: [breathlessness_sudden, chest_pain_pleuritic]
  present: [chest_pain_one_sided, lightheaded, recent_surgery, recent_hospital_stay, immobility,
    leg_swelling_one_sided, calf_pain]
  absent: [fainting, heart_disease, copd_history, asthma_history]
  values: {duration: 30min, onset: sudden, temperature: 38, pulse: 112, systolic: 95, diastolic: 65, oxygen_saturation: 91}

- id: bmj-13
  age: 8
  sex: male
  diagnosis: Rocky Mountain Spotted Fever
  icd10: [A77.0]
  urgency: [ambulance, emergency]
  opening: [fever, headache, rash]
  present: [chills, malaise, joint_pain, rash_flat, rash_bumps, rash_began_wrists_ankles, rash_arms, rash_legs]

- id: bmj-14
  age: 70
  sex: male
  diagnosis: Stroke
  icd10: [I61, I63, I64]
  urgency: [ambulance, emergency]
  opening: [one_sided_weakness, speech_difficulty, vomiting]
  present: [nausea, slurred_speech, word_finding_difficulty, arm_weakness, hypertension, atrial_fibrillation_history,
    anticoagulant]
  values: {onset: sudden, severity: severe}

- id: bmj-15
  age: 65
  sex: male
  diagnosis: Tetanus
  icd10: [A35]
  urgency: [ambulance, emergency]
  opening: [cannot_open_mouth, muscle_spasms_whole_body]
  present: [wound_dirty, outdoor_exposure, unvaccinated, muscle_stiffness, rigid_abdomen, difficulty_swallowing,
    irritability, agitation, sweating, fast_pulse]
  absent: [unresponsive]
  values: {severity: severe}

- id: bmj-16
  age: 1.5
  sex: female
  diagnosis: Acute otitis media
  icd10: [H65, H66]
  urgency: [today, soon]
  opening: [fever, irritable_child, runny_nose]
  present: [cough, blocked_nose, insomnia, appetite_loss, nursery_or_school, recent_cold, eardrum_bulging]
  values: {duration: 1w}

- id: bmj-17
  age: 7
  sex: female
  diagnosis: Acute pharyngitis
  icd10: [J02, J03]
  urgency: [today, soon]
  opening: [sore_throat, fever, vomiting]
  present: [nausea, tonsil_pus, swollen_glands_neck, strep_test_positive]
  absent: [cough, runny_nose, blocked_nose]
  values: {temperature: 38.5, onset: hours}

- id: bmj-18
  age: 24
  sex: male
  diagnosis: Acute pharyngitis
  icd10: [J02, J03]
  urgency: [today, soon]
  opening: [sore_throat, fever, headache]
  present: [tonsil_pus, swollen_glands_neck, swollen_glands_tender, nsaid_use]
  absent: [cough]
  values: {duration: 2d, temperature: 39, onset: hours}

- id: bmj-19
  age: 35
  sex: female
  diagnosis: Acute sinusitis
  icd10: [J01]
  urgency: [today, soon]
  opening: [blocked_nose, facial_pain]
  present: [runny_nose_thick_coloured, facial_pain_cheeks_forehead, obesity]
  absent: [fever]
  values: {duration: 15d}

- id: bmj-20
  age: 35
  sex: male
  diagnosis: Back pain
  icd10: [M54.1, M54.3, M54.4, M54.5, M54.9, M51.1]
  urgency: [today, soon]
  opening: [back_pain_lower]
  present: [back_pain_after_lifting, foot_drop]
  values: {duration: 3w}

- id: bmj-21
  age: 45
  sex: male
  diagnosis: Cellulitis
  icd10: [L03.1, L03.8, L03.9]
  urgency: [today, soon]
  opening: [leg_pain, rash_red]
  present: [rash_legs, rash_painful, rash_hot_swollen_area, leg_swelling_one_sided, leg_pain_one_sided, fever]
  values: {onset: hours}

- id: bmj-22
  age: 56
  sex: female
  diagnosis: COPD flare (milder)
  icd10: [J44]
  urgency: [today, soon]
  opening: [breathlessness, cough]
  present: [runny_nose, sputum_clear, sputum_daily, sputum_increased, symptoms_recurrent, smoker]
  absent: [coughing_blood, chills, weight_loss]
  values: {duration: 3d, onset: days}

- id: bmj-23
  age: 30
  sex: female
  diagnosis: Influenza
  icd10: [J09, J10, J11]
  urgency: [today, soon]
  opening: [fever, cough, headache]
  present: [general_weakness, sick_contact]
  values: {duration: 2d, onset: hours}

- id: bmj-24
  age: 16
  sex: female
  diagnosis: Mononucleosis
  icd10: [B27]
  urgency: [today, soon]
  opening: [fever, sore_throat, fatigue]
  present: [difficulty_swallowing, malaise, swollen_glands_neck, tonsil_pus, rash_flat, rash_red, rash_trunk,
    rash_arms, fever_over_5_days]
  absent: [sick_contact]
  values: {duration: 1w, onset: days}

- id: bmj-25
  age: 40
  sex: male
  diagnosis: Peptic Ulcer Disease
  icd10: [K25, K26, K27]
  urgency: [today, soon]
  opening: [abdominal_pain_upper_middle]
  present: [abdominal_pain_recurrent, abdominal_pain_at_night, abdominal_pain_eased_by_food_or_antacid,
    abdominal_pain_tender, acid_suppressant]
  values: {duration: 2mo}

- id: bmj-26
  age: 6
  sex: male
  diagnosis: Pneumonia
  icd10: [J12, J13, J14, J15, J16, J18]
  urgency: [today, soon]
  opening: [cough, fever]
  present: [sputum_coloured, asthma_history, sick_contact, nursery_or_school, crackles_both_bases,
    wheeze_on_auscultation, xray_consolidation]
  absent: [appetite_loss, breathlessness]
  values: {duration: 5d, temperature: 38.7, breathing_rate: 19, pulse: 80}

- id: bmj-27
  age: 14
  sex: male
  diagnosis: Salmonella
  icd10: [A02]
  urgency: [today, soon]
  opening: [diarrhoea, vomiting, nausea]
  present: [undercooked_meat_or_eggs, abdominal_pain_cramping, abdominal_pain_tender, fever]
  absent: [blood_in_stool, vomiting_persistent]
  values: {temperature: 37.8, pulse: 105, onset: hours}

- id: bmj-28
  age: 77
  sex: male
  diagnosis: Shingles
  icd10: [B02]
  urgency: [today, soon]
  opening: [rash_painful, chest_pain_burning]
  present: [chest_pain_one_sided, rash_red, rash_bumps, rash_blisters, rash_pustules, rash_trunk, rash_band_one_side,
    rash_pain_came_first, headache, malaise]
  values: {duration: 5d, onset: days}

- id: bmj-29
  age: 26
  sex: female
  diagnosis: Urinary tract infection
  icd10: [N30.0, N30.9, N39.0]
  urgency: [today, soon]
  opening: [dysuria, urinary_urgency, urinary_frequency]
  absent: [back_pain, chills, fever, genital_itch, nausea, vaginal_discharge, vomiting]
  values: {duration: 2d}

- id: bmj-30
  age: 65
  sex: female
  diagnosis: Vertigo
  icd10: [H81.1, R42]
  urgency: [today, soon]
  opening: [vertigo]
  present: [vertigo_on_head_movement, vertigo_brief, symptoms_recurrent, dix_hallpike_positive]
  absent: [hearing_loss, tinnitus, limb_weakness, numbness]
  values: {duration: 1mo, onset: sudden}

- id: bmj-31
  age: 34
  sex: female
  diagnosis: Acute bronchitis
  icd10: [J20]
  urgency: [self_care]
  opening: [cough_productive]
  present: [recent_cold, wheeze_on_auscultation]
  absent: [cough_fits, sick_contact, fever, breathlessness, asthma_history, copd_history]
  values: {duration: 12d}

- id: bmj-32
  age: 61
  sex: female
  diagnosis: Acute bronchitis
  icd10: [J20]
  urgency: [self_care]
  opening: [sputum_coloured]
  present: [runny_nose, high_cholesterol, statin]
  absent: [fever]
  values: {duration: 4d}

- id: bmj-33
  age: 14
  sex: male
  diagnosis: Acute conjunctivitis
  icd10: [H10, B30]
  urgency: [self_care]
  opening: [red_eye, eye_discharge]
  present: [red_eye_both, gritty_eye, watery_eyes, lids_stuck_together, recent_cold, sick_contact,
    swollen_glands_tender]
  absent: [eye_pain, photophobia, contact_lenses]
  values: {duration: 3d}

- id: bmj-34
  age: 26
  sex: male
  diagnosis: Acute pharyngitis
  icd10: [J02, J03]
  urgency: [self_care]
  opening: [sore_throat, headache, cough_dry]
  present: [red_throat]
  absent: [fever]
  values: {duration: 2d, onset: hours}

- id: bmj-35
  age: 22
  sex: male
  diagnosis: Allergic rhinitis
  icd10: [J30.1, J30.2, J30.8, J30.9]
  urgency: [self_care]
  opening: [blocked_nose, sneezing, itchy_nose]
  present: [symptoms_seasonal, itchy_eyes, red_eye, watery_eyes, itchy_throat, eczema_history]
  values: {duration: 5y}

- id: bmj-36
  age: 38
  sex: male
  diagnosis: Back pain
  icd10: [M54.5, M54.9, S39.012]
  urgency: [self_care]
  opening: [back_pain_lower]
  present: [back_pain_after_lifting, back_pain_worse_movement, back_stiffness, muscle_spasms, nsaid_use]
  absent: [leg_pain, leg_weakness, fever, chills, weight_loss]
  values: {duration: 2w}

- id: bmj-37
  age: 9
  sex: male
  diagnosis: Bee sting without anaphylaxis
  icd10: [T63.4]
  urgency: [self_care]
  opening: [bee_sting, lip_swelling]
  present: [insect_bite_local_swelling]
  absent: [tongue_swelling, drooling, stridor, rash]
  values: {onset: sudden}

- id: bmj-38
  age: 17
  sex: male
  diagnosis: Canker sore
  icd10: [K12.0]
  urgency: [self_care]
  opening: [mouth_ulcers_recurrent]
  present: [mouth_ulcers_multiple]
  absent: [cough, genital_sores, diarrhoea, abdominal_pain, red_eye, rash, smoker, heavy_alcohol, new_medicine, fever,
    swollen_glands]
  values: {duration: 10y}

- id: bmj-39
  age: 40
  sex: female
  diagnosis: Candidal yeast infection
  icd10: [B37.3]
  urgency: [self_care]
  opening: [genital_itch, vaginal_discharge_thick_white]
  absent: [abdominal_pain, fever, new_sexual_partner]
  values: {duration: 2d}

- id: bmj-40
  age: 0.42
  sex: male
  diagnosis: Constipation
  icd10: [K59.0]
  urgency: [self_care]
  opening: [hard_stools, straining]
  present: [anal_pain_on_passing_stool, blood_in_stool_on_paper]
  absent: [poor_feeding, poor_growth, vomiting, abdominal_swelling]

- id: bmj-41
  age: 12
  sex: female
  diagnosis: Eczema
  icd10: [L20]
  urgency: [self_care]
  opening: [rash_itchy, dry_skin]
  present: [itching, rash_creases, rash_arms, rash_legs, rash_cheeks, rash_scaly, rash_dry_cracked, hay_fever_history,
    family_atopy]

- id: bmj-42
  age: 30
  sex: male
  diagnosis: Stye
  icd10: [H00.0]
  urgency: [self_care]
  opening: [eyelid_swelling, eye_pain]
  present: [eyelid_lump_painful]
  absent: [injury, eyelid_crusting, vision_change, new_skin_product, atopy]
  values: {duration: 1d}

- id: bmj-43
  age: 56
  sex: male
  diagnosis: Viral upper respiratory illness
  icd10: [J00, J06]
  urgency: [self_care]
  opening: [cough_dry, blocked_nose]
  present: [runny_nose_thick_coloured, fever, arthritis_history]
  values: {duration: 6d, temperature: 38.2}

- id: bmj-44
  age: 30
  sex: male
  diagnosis: Viral upper respiratory illness
  icd10: [J00, J06]
  urgency: [self_care]
  opening: [runny_nose, sore_throat]
  present: [sweating, headache, sputum_clear, body_aches, swollen_glands_neck, smoker, red_throat]
  absent: [neck_stiffness, swollen_glands_tender, fever]
  values: {duration: 2d, severity: mild}

- id: bmj-45
  age: 2
  sex: male
  diagnosis: Vomiting
  icd10: [R11.1, A08, A09]
  urgency: [self_care]
  opening: [vomiting, fever]
  values: {temperature: 38.1}
