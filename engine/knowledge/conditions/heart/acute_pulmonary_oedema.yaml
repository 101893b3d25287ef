name: Acute pulmonary oedema
lay: Sudden fluid on the lungs
aka: [pulmonary oedema, acute pulmonary edema, flash pulmonary oedema, acute left ventricular failure,
    cardiogenic pulmonary oedema]
icd10: I50.1
about: The heart cannot keep up, and fluid is flooding the lungs. It needs treatment at once.
incidence: {10: 0, 30: 2, 50: 25, 68: 170, 85: 700}
female: 0.48
risks: {heart_failure_history: 12, coronary_disease: 3, hypertension: 2.5, heart_valve_disease: 3, kidney_disease: 3,
    diabetes: 1.8, stopped_medicine: 3, diuretic: 2, atrial_fibrillation_history: 2, dialysis: 3, copd_history: 2}
duration: [30min, 2d]
choices: {onset: [sudden, hours], severity: [severe]}
opens: [breathlessness, cough]
findings:
  always: [breathlessness, crackles]
  usual: [breathlessness_at_rest, breathlessness_lying_flat, breathlessness_severe, fast_breathing, fast_pulse,
      low_oxygen, crackles_both_bases, raised_bnp, cough, leg_swelling_both, cough_productive, ankle_swelling,
      leg_swelling_pitting]
  common: [breathlessness_sudden, breathlessness_waking_at_night, breathlessness_on_exertion, sputum_frothy_pink,
      sweating, cold_sweat, leg_swelling, anxiety, getting_worse_quickly, raised_jvp, third_heart_sound,
      chest_pain_pressure, chest_pain_central]
  occasional: [wheeze, chest_tightness, chest_pain, pallor, blue_lips, fatigue, palpitations,
      high_blood_pressure_reading, weight_gain, swollen_neck_veins, cough_worse_lying, breathlessness_progressive,
      cough_at_night, reduced_exercise_tolerance, accessory_muscle_use, agitation, sense_of_doom,
      wheeze_on_auscultation, heart_murmur, xray_effusion, xray_interstitial, foot_swelling, general_weakness,
      cold_hands_feet, very_high_blood_pressure]
  rare: [confusion, coughing_blood, dizziness, nausea, medicine_run_out]
  against: [fever]
urgency: ambulance
lasts: [2d, 2w]
resources: [labs, ecg_xray, injected_drugs, specialist]
first_aid: breathing
advice: [Sit upright with your legs down. Do not lie flat.]
watch: [You become drowsy or your lips turn blue.]
