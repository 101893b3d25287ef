name: Mitral regurgitation
lay: Leaky mitral valve
aka: [mitral insufficiency, mitral incompetence, mitral valve regurgitation]
icd10: I34.0
about: A valve inside the heart leaks backwards. Over time this can make you tired and breathless.
incidence: {5: 0.5, 30: 4, 60: 35, 85: 130}
female: 0.48
risks: {heart_valve_disease: 12, coronary_disease: 2.5, connective_tissue_disorder: 6, atrial_fibrillation_history: 2,
    rheumatic_fever_history: 8, heart_failure_history: 3, hypertension: 1.4}
duration: [3w, 2y]
choices: {onset: [gradual], severity: [mild, moderate]}
opens: [breathlessness, fatigue, palpitations]
findings:
  always: [heart_murmur, breathlessness_on_exertion, leg_swelling_both, heart_murmur_pansystolic]
  usual: [breathlessness, fatigue, reduced_exercise_tolerance, ankle_swelling, crackles_both_bases]
  common: [palpitations, breathlessness_progressive, breathlessness_lying_flat, palpitations_irregular]
  occasional: [breathlessness_waking_at_night, leg_swelling, cough, general_weakness, dizziness,
      ecg_atrial_fibrillation, third_heart_sound, crackles, raised_bnp, no_symptoms, irregular_pulse, cough_at_night,
      lightheaded, palpitations_skipped_beats]
  rare: [chest_pain, raised_jvp, systolic_click, chest_tightness]
  against: [fever]
urgency: soon
lasts: ongoing
resources: [labs, ecg_xray, scan, specialist]
advice: ['Stay gently active, and go easy on salt.']
watch: [You are breathless at rest or cannot lie flat.]
