name: Influenza
lay: Flu
aka: [flu, the flu, seasonal flu, influenza A, influenza B, influenza-like illness]
icd10: J11.1
about: A virus that brings a sudden fever, aches and a cough. Most people get better at home in a week or two.
incidence: {0: 2500, 4: 5000, 12: 4000, 30: 2500, 65: 1800, 85: 1800}
risks: {sick_contact: 3, nursery_or_school: 1.3, crowded_living: 1.3, unvaccinated: 1.5}
duration: [12h, 5d]
choices: {onset: [hours, days], severity: [moderate, severe]}
opens: [fever, body_aches, cough, malaise, headache, chills, sore_throat]
findings:
  0.88: [fever, cough, fatigue]
  usual: [body_aches, malaise, chills, headache, cough_dry, flu_test_positive, red_eye_both, lightheaded]
  0.55: [sore_throat, runny_nose, appetite_loss, general_weakness]
  common: [high_fever, blocked_nose, sweating, red_throat, runny_nose_clear]
  0.3: [rigors]
  occasional: [sneezing, nausea, cough_productive, joint_pain, back_pain, dizziness, fast_pulse, headache_both_sides,
      headache_forehead, raised_crp_or_esr, joint_pain_several]
  0.1: [vomiting, diarrhoea, eye_pain, watery_eyes, hoarse_voice, swollen_glands, breathlessness, chest_tightness,
      headache_severe, facial_flushing, leg_pain, painful_swallowing, fever_over_5_days]
  rare: [chest_pain, photophobia, red_eye, abdominal_pain, feels_very_ill, ear_pain]
  against: [tonsil_pus, rash]
varies:
  - when: age < 6y
    findings:
      usual: [irritable_child, runny_nose]
      common: [poor_feeding, body_aches, headache]
      occasional: [vomiting, diarrhoea]
urgency: self_care
raises:
  - {when: {any: [age >= 65y, age < 2y, pregnant, weak_immunity, asthma_history, copd_history, heart_disease, diabetes]},
      to: today}
  - {when: {any: [breathlessness, worse_after_improving]}, to: today}
lasts: [5d, 2w]
care: [rest, fluids, fever_care, cough_care, hygiene]
advice:
  - Stay at home until the fever has been gone for a day.
  - If you have a long-term illness, call a doctor early, as flu medicine works best in the first two days.
watch:
  - You get short of breath or have chest pain.
  - You get better, then the fever and cough come back.
  - You become confused, very sleepy or stop peeing.
