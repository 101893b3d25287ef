name: Clostridioides difficile colitis
lay: C. diff bowel infection
aka: [Clostridium difficile infection, C. diff, pseudomembranous colitis, C. difficile infection]
icd10: A04.72
about: Antibiotics have let a harmful germ take over the bowel. It causes frequent, foul, watery poo.
incidence: {1: 8, 25: 20, 55: 60, 80: 300}
female: 0.57
risks: {recent_antibiotics: 30, recent_hospital_stay: 7, acid_suppressant: 2, weak_immunity: 2.5, frailty: 2,
    inflammatory_bowel_history: 3, recent_surgery: 2, kidney_disease: 1.5, crowded_living: 2}
duration: [2d, 3w]
choices: {onset: [days, hours], severity: [moderate, severe]}
opens: [diarrhoea, abdominal_pain, fever]
findings:
  always: [diarrhoea]
  0.88: [diarrhoea_watery, stool_test_positive]
  usual: [abdominal_pain, abdominal_pain_cramping, raised_white_cells]
  0.55: [diarrhoea_profuse, fever, abdominal_pain_lower, abdominal_pain_tender, appetite_loss, malaise]
  common: [raised_crp_or_esr]
  0.3: [nausea, mucus_in_stool, fatigue, bloating, bowel_urgency, dry_mouth, abdominal_pain_all_over,
      diarrhoea_at_night, general_weakness, bloody_diarrhoea]
  0.12: [blood_in_stool, abdominal_swelling, fast_pulse, vomiting, high_fever, bowel_incontinence, reduced_urine,
      symptoms_recurrent, chills, dizziness, raised_creatinine, thirst, abdominal_pain_left_lower, weight_loss,
      tenesmus, flatulence, abdominal_pain_severe]
  rare: [confusion, feels_very_ill, low_blood_pressure_reading]
urgency: today
raises:
  - {when: {any: [abdominal_swelling, high_fever]}, to: emergency}
lasts: [10d, 3w]
resources: [labs, iv_fluids]
care: [rehydration, hygiene]
advice: ['Wash hands with soap, as gel does not kill this germ.', Do not take medicine to stop the diarrhoea.]
watch: [Your belly swells or the pain gets severe.]
