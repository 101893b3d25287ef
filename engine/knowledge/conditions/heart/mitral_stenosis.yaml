name: Mitral stenosis
lay: Narrowed mitral valve
aka: [mitral valve stenosis, rheumatic mitral stenosis, rheumatic heart disease]
icd10: I05.0
about: A valve inside the heart is narrow, often years after rheumatic fever. Blood backs up into the lungs.
incidence: {8: 0, 25: 2, 50: 5, 80: 7}
female: 0.72
risks: {heart_valve_disease: 15, atrial_fibrillation_history: 4, pregnant: 3, rheumatic_fever_history: 80,
    previous_stroke: 2}
duration: [1mo, 4y]
choices: {onset: [gradual], severity: [moderate, mild]}
opens: [breathlessness, palpitations, fatigue, coughing_blood]
findings:
  always: [heart_murmur, breathlessness_on_exertion, heart_murmur_diastolic]
  0.9: [breathlessness]
  usual: [fatigue, breathlessness_progressive, reduced_exercise_tolerance, palpitations_irregular, leg_swelling_both,
      ankle_swelling, coughing_blood_streaks_only]
  common: [palpitations, breathlessness_lying_flat, breathlessness_waking_at_night, ecg_atrial_fibrillation,
      irregular_pulse, cough_productive]
  occasional: [cough, coughing_blood, leg_swelling, facial_flushing, chest_pain, raised_jvp, crackles, cough_at_night,
      general_weakness, ruddy_face, fast_pulse, sputum_frothy_pink, breathlessness_episodic, swollen_neck_veins]
  rare: [hoarse_voice, dizziness, difficulty_swallowing, wheeze, hepatomegaly, abdominal_swelling]
  against: [fever]
urgency: soon
raises:
  - {when: pregnant, to: today}
lasts: ongoing
resources: [labs, ecg_xray, scan, specialist]
advice: [Pace yourself until you have had a heart scan.]
watch: ['You are breathless at rest, cough blood, or go weak on one side.']
