name: Cardiac tamponade
lay: Fluid squeezing the heart
aka: [pericardial tamponade, tamponade, large pericardial effusion]
icd10: I31.4
about: Fluid has built up around the heart and stops it filling. It must be drained quickly.
incidence: {0: 0.2, 20: 1, 50: 4, 80: 9}
female: 0.5
risks: {cancer_history: 8, active_cancer: 4, recent_surgery: 6, kidney_disease: 4, autoimmune_history: 3,
    anticoagulant: 2, recent_cold: 2, tuberculosis_history: 3, radiation_exposure: 3}
duration: [3h, 2w]
choices: {onset: [days, hours], severity: [severe]}
opens: [breathlessness, chest_pain, dizziness]
findings:
  always: [breathlessness]
  usual: [fast_pulse, raised_jvp, fatigue, breathlessness_progressive, pulsus_paradoxus, leg_swelling_both]
  common: [chest_pain, chest_pain_central, breathlessness_at_rest, breathlessness_lying_flat,
      breathlessness_on_exertion, low_blood_pressure_reading, dizziness, lightheaded, fast_breathing,
      chest_pain_better_leaning_forward, general_weakness, muffled_heart_sounds, swollen_neck_veins, chest_pain_sharp,
      reduced_exercise_tolerance]
  occasional: [chest_tightness, chest_pain_pleuritic, chest_pain_pressure, palpitations, fainting, anxiety,
      leg_swelling, cough, pallor, sweating, cold_hands_feet, getting_worse_quickly, chest_injury, injury,
      chest_pain_worse_lying, chest_pain_dull, malaise, breathlessness_severe, xray_effusion, hepatomegaly]
  rare: [confusion, fever, pericardial_rub, reduced_urine, nausea, abdominal_swelling, difficulty_swallowing, hiccups]
  against: [crackles]
urgency: ambulance
lasts: [3d, 4w]
resources: [labs, ecg_xray, scan, specialist, procedure]
first_aid: breathing
advice: [Stay still in the position that makes breathing easiest.]
watch: [You faint or become confused.]
