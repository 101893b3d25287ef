name: Hypertensive heart disease
lay: Heart strain from high blood pressure
aka: [hypertensive cardiomyopathy, hypertensive left ventricular hypertrophy, hypertensive heart failure]
icd10: I11.9
about: Years of high blood pressure have made the heart thick and stiff.
incidence: {25: 0, 50: 9, 80: 50}
female: 0.52
risks: {hypertension: 30, obesity: 2, diabetes: 1.6, kidney_disease: 2}
duration: [2mo, 2y]
choices: {onset: [gradual], severity: [mild, moderate]}
opens: [high_blood_pressure_reading, breathlessness, fatigue]
findings:
  usual: [high_blood_pressure_reading, breathlessness, breathlessness_on_exertion]
  common: [fatigue, reduced_exercise_tolerance, breathlessness_progressive, crackles_both_bases, leg_swelling_pitting]
  occasional: [breathlessness_lying_flat, breathlessness_waking_at_night, leg_swelling, leg_swelling_both,
      ankle_swelling, palpitations, chest_pain, chest_pain_on_exertion, headache, dizziness, nocturia, raised_bnp,
      very_high_blood_pressure, cough_at_night, cough_dry, cough_productive, cough_worse_lying,
      heart_murmur_pansystolic, sputum_clear]
  rare: [cough, chest_tightness, irregular_pulse, lightheaded, weight_gain, crackles, abdominal_swelling,
      appetite_loss, breathlessness_at_rest, cough_over_3_weeks, fast_breathing, fast_pulse, foot_swelling,
      general_weakness, heart_murmur, hepatomegaly, leg_swelling_worse_evening, low_oxygen, raised_jvp,
      swollen_neck_veins, third_heart_sound, wheeze, xray_effusion]
  against: [fever]
urgency: soon
lasts: ongoing
resources: [labs, ecg_xray]
advice: [Keep taking your medicines and cut down on salt.]
watch: [You have chest pain or are breathless at rest.]
