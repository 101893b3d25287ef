name: Acute myocardial infarction
lay: Heart attack
aka: [heart attack, myocardial infarction, acute coronary syndrome, mi, stemi, nstemi]
icd10: I21.9
about: The blood supply to part of the heart is blocked. Fast treatment saves heart muscle and lives.
incidence: {12: 0, 20: 2, 35: 35, 50: 220, 65: 550, 85: 1400}
female: 0.37
risks: {coronary_disease: 5, smoker: 2.8, diabetes: 2.3, hypertension: 1.9, high_cholesterol: 1.9,
    family_heart_disease: 1.8, obesity: 1.4, peripheral_artery_history: 2.5, kidney_disease: 1.8, stimulant_use: 5,
    ex_smoker: 1.3, previous_stroke: 1.8, autoimmune_history: 1.4}
duration: [20min, 1d]
choices: {onset: [sudden, hours], severity: [severe, moderate]}
opens: [chest_pain, chest_tightness, breathlessness]
findings:
  0.9: [raised_troponin]
  0.88: [chest_pain]
  0.8: [abdominal_pain_upper_middle, back_pain_upper, numbness_arm, crackles_both_bases]
  usual: [chest_pain_central, chest_pain_pressure, chest_pain_at_rest, chest_pain_over_15_minutes, cold_sweat,
      lightheaded]
  0.55: [chest_pain_to_arm_or_jaw, sweating, breathlessness, chest_pain_severe, chest_pain_sudden, ecg_ischaemia]
  common: [chest_tightness, nausea, ecg_st_elevation, breathlessness_at_rest, breathlessness_sudden]
  0.3: [arm_pain, dizziness, chest_pain_on_exertion, chest_pain_one_sided, pallor, fatigue, anxiety, fast_pulse]
  occasional: [vomiting, jaw_pain, shoulder_pain, general_weakness, sense_of_doom, chest_pain_to_back, malaise,
      chest_pain_dull, breathlessness_on_exertion, high_blood_pressure_reading, feels_very_ill, getting_worse_quickly]
  0.12: [palpitations, indigestion, neck_pain, chest_pain_burning, abdominal_pain, back_pain, numbness, crackles,
      chest_pain_sharp, chest_pain_at_night, fast_breathing, reduced_exercise_tolerance]
  0.1: [chest_pain_more_frequent]
  0.09: [chest_pain_pleuritic]
  rare: [low_blood_pressure_reading, slow_pulse, heartburn, third_heart_sound, belching, toothache,
      ecg_other_arrhythmia, raised_jvp, low_oxygen, chest_pain_eased_by_rest, angina_spray_not_helping]
  0.04: [chest_pain_tender]
  0.03: [fainting]
  against: [chest_pain_fleeting, chest_pain_worse_movement]
varies:
  - when: {any: [age >= 75y, diabetes]}
    findings:
      usual: [chest_pain]
      common: [fatigue, general_weakness]
      rare: [confusion]
urgency: ambulance
lasts: [2w, 3mo]
resources: [labs, ecg_xray, injected_drugs, specialist, procedure]
care: [no_driving]
first_aid: heart_attack
advice: ['Stop what you are doing, and sit down.']
watch: ['If the person collapses and is not breathing normally, start CPR.']
