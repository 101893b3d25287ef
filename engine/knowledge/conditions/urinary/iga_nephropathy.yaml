name: IgA nephropathy
lay: Kidney bleeding that comes with colds
aka: [Berger's disease, Berger disease, IgA glomerulonephritis, synpharyngitic haematuria]
icd10: N02.B9
about: An antibody collects in the kidneys. Blood shows in the urine within days of a cold or sore throat.
incidence: {2: 0.2, 12: 3, 25: 6, 50: 3, 80: 1}
female: 0.32
risks: {recent_cold: 12, recent_sore_throat: 6, recent_gastroenteritis: 2, family_kidney_disease: 2,
    coeliac_history: 3, strenuous_exercise: 2, liver_disease: 2}
duration: [1d, 6mo]
choices: {onset: [hours, days], severity: [mild, moderate]}
opens: [blood_in_urine, cola_urine, dark_urine]
findings:
  always: [urine_blood]
  0.82: [blood_in_urine, blood_in_urine_painless]
  usual: [leg_swelling_both, puffy_eyes_both]
  0.5: [cola_urine, symptoms_recurrent, urine_protein, sore_throat]
  0.28: [dark_urine, flank_pain, high_blood_pressure_reading, runny_nose, fever, frothy_urine, fatigue]
  0.14: [cough, leg_swelling, ankle_swelling, raised_creatinine, malaise]
  0.1: [back_pain, eyelid_swelling, blocked_nose, reduced_urine, headache]
  rare: [abdominal_pain]
  against: [dysuria, blood_in_urine_clots]
urgency: today
lasts: ongoing
resources: [labs]
advice: [Take a urine sample with you., Ask before taking painkillers.]
watch: [You swell up or pass much less urine.]
