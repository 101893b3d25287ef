name: Heart failure
lay: Heart failure
aka: [congestive heart failure, chf, cardiac failure, decompensated heart failure, left ventricular failure]
icd10: I50.9
about: The heart is not pumping as well as it should, so fluid builds up in the lungs and legs. Medicines can help a lot.
incidence: {0: 4, 10: 1, 30: 15, 50: 150, 65: 750, 85: 3500}
female: 0.47
risks: {heart_failure_history: 20, coronary_disease: 2, hypertension: 2.2, heart_valve_disease: 4,
    atrial_fibrillation_history: 2.5, congenital_heart_disease: 6, diabetes: 1.8, kidney_disease: 2, obesity: 1.5,
    heavy_alcohol: 1.7, postpartum: 4, diuretic: 2, stopped_medicine: 2, high_cholesterol: 1.3, nsaid_use: 1.3,
    copd_history: 2.2, smoker: 1.3}
duration: [3d, 6mo]
choices: {onset: [gradual, days], severity: [moderate, severe]}
opens: [breathlessness, leg_swelling, fatigue, cough, abdominal_swelling]
findings:
  0.92: [breathlessness, breathlessness_on_exertion, raised_bnp, leg_swelling_both, crackles_both_bases]
  0.85: [leg_swelling_pitting]
  usual: [ankle_swelling, fatigue, reduced_exercise_tolerance, abdominal_pain_right_upper]
  0.65: [leg_swelling]
  0.6: [breathlessness_lying_flat, breathlessness_progressive, crackles, cough_at_night]
  common: [breathlessness_waking_at_night, weight_gain, cough_worse_lying, cough_dry, sputum_clear,
      heart_murmur_pansystolic, abdominal_pain_dull, bloating_persistent]
  0.35: [raised_jvp]
  0.3: [cough, cough_productive, nocturia, foot_swelling, fast_pulse, third_heart_sound, heart_murmur]
  occasional: [breathlessness_at_rest, palpitations, wheeze, appetite_loss, general_weakness, fast_breathing,
      low_oxygen, xray_effusion, hepatomegaly, irregular_pulse, swollen_neck_veins, leg_swelling_worse_evening,
      cough_over_3_weeks, lightheaded, high_blood_pressure_reading, bloating]
  0.17: [abdominal_swelling]
  0.12: [chest_tightness, dizziness, sputum_frothy_pink, general_swelling, insomnia]
  0.1: [early_fullness, abdominal_pain]
  0.08: [inhaler_not_helping]
  rare: [breathlessness_severe, chest_pain, ascites, nausea, reduced_urine, cold_hands_feet, confusion,
      medicine_run_out, wheeze_on_auscultation, weight_loss, constipation, scrotal_swelling, chest_pain_on_exertion,
      headache, fainting, blue_lips, jaundice]
  against: [fever, leg_swelling_one_sided]
varies:
  - when: age < 1y
    findings:
      usual: [poor_feeding, sweaty_breathless_feeding, poor_growth, fast_breathing]
      rare: [leg_swelling, weight_gain]
urgency: today
raises:
  - {when: {any: [breathlessness_at_rest, chest_pain, fainting, age < 16y, {all: [breathlessness_lying_flat, duration <
        1w]}]}, to: emergency}
lasts: ongoing
resources: [labs, ecg_xray, injected_drugs, specialist]
care: [stop_smoking]
advice:
  - Rest and sleep propped up.
  - Keep taking your usual medicines, and avoid salty food.
  - Ask a pharmacist before taking painkillers, as some make this worse.
watch: [It is hard to breathe while sitting still., 'You have chest pain, faint or cough up pink froth.']
