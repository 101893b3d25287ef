name: Aortic regurgitation
lay: Leaky aortic valve
aka: [aortic insufficiency, aortic incompetence, aortic valve regurgitation]
icd10: I35.1
about: The main valve out of the heart leaks. The heart has to beat harder to keep up.
incidence: {5: 0.3, 30: 3, 60: 14, 85: 35}
female: 0.35
risks: {heart_valve_disease: 12, connective_tissue_disorder: 25, hypertension: 1.8, congenital_heart_disease: 5,
    known_aneurysm: 5, rheumatic_fever_history: 8}
duration: [1mo, 2y]
choices: {onset: [gradual], severity: [mild, moderate]}
opens: [breathlessness, palpitations, fatigue]
findings:
  always: [heart_murmur, breathlessness_on_exertion, heart_murmur_diastolic]
  usual: [breathlessness, fatigue, bounding_pulse, leg_swelling_both, ankle_swelling]
  common: [palpitations, reduced_exercise_tolerance, breathlessness_progressive, breathlessness_lying_flat,
      palpitations_at_rest, chest_pain_on_exertion]
  occasional: [breathlessness_waking_at_night, chest_pain, chest_tightness, dizziness, lightheaded, leg_swelling,
      general_weakness, high_blood_pressure_reading, third_heart_sound, raised_bnp, palpitations_on_exertion,
      palpitations_skipped_beats, chest_pain_at_night, chest_pain_pressure, no_symptoms, crackles]
  rare: [fainting, cough, sweating]
  against: [fever]
urgency: soon
lasts: ongoing
resources: [labs, ecg_xray, scan, specialist]
advice: [Avoid heavy lifting until you have had a heart scan.]
watch: [You get sudden chest pain or are breathless at rest.]
