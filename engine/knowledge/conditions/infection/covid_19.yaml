name: COVID-19
lay: COVID
aka: [covid, coronavirus, SARS-CoV-2 infection, coronavirus disease 2019]
icd10: U07.1
about: A virus of the nose, throat and lungs. It is usually mild, but can be serious in older or frail people.
incidence: {0: 1800, 8: 1400, 30: 2200, 65: 2500, 85: 3200}
risks: {covid_contact: 12, sick_contact: 2, unvaccinated: 1.3}
duration: [1d, 10d]
choices: {onset: [days, hours], severity: [mild, moderate]}
opens: [cough, fever, sore_throat, smell_loss, fatigue, body_aches, headache, breathlessness]
findings:
  0.9: [covid_test_positive]
  usual: [cough, fatigue, cough_dry, lightheaded]
  0.6: [breathlessness_on_exertion]
  0.55: [fever, sore_throat, headache, malaise, runny_nose, blocked_nose]
  common: [body_aches, chills, sneezing, runny_nose_clear]
  0.4: [headache_both_sides]
  0.28: [smell_loss, taste_change, appetite_loss]
  occasional: [breathlessness, hoarse_voice, cough_productive, sweating, general_weakness, high_fever, red_throat,
      raised_crp_or_esr]
  0.12: [diarrhoea, nausea, chest_tightness, dizziness, joint_pain, poor_concentration]
  0.1: [rigors, painful_swallowing, postnasal_drip, back_pain, sore_throat_severe]
  0.06: [fever_over_5_days, eye_pain, ear_pain, insomnia]
  rare: [vomiting, chest_pain, abdominal_pain, red_eye, swollen_glands, wheeze]
  0.03: [low_oxygen, rash]
  against: [tonsil_pus, itchy_eyes]
varies:
  - when: age < 5y
    findings:
      usual: [fever]
      common: [irritable_child, poor_feeding]
urgency: self_care
raises:
  - {when: {any: [age >= 65y, age < 1y, pregnant, weak_immunity, copd_history, heart_disease, diabetes]}, to: today}
  - {when: breathlessness, to: today}
lasts: [5d, 3w]
care: [rest, fluids, fever_care, cough_care, hygiene]
advice:
  - Take a COVID test if you can.
  - Keep away from others while you feel ill, above all from frail people.
  - If you have a long-term illness, ask a doctor early about treatment.
watch:
  - You are short of breath or have chest pain.
  - You become confused or very sleepy.
  - You are getting worse after five days.
