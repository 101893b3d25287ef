name: Allergic rhinitis
lay: Hay fever or nose allergy
aka: [hay fever, hayfever, seasonal allergies, nasal allergy, pollen allergy, perennial rhinitis,
    allergic rhinoconjunctivitis]
icd10: J30.9
about: The nose is reacting to something in the air, such as pollen, dust or pet fur. It is not an infection.
incidence: {0: 0, 1: 300, 6: 4000, 18: 5500, 45: 3500, 80: 1300}
risks: {hay_fever_history: 8, atopy: 2, asthma_history: 2, family_atopy: 2, allergen_exposure: 3, eczema_history: 1.8,
    animal_contact: 1.5, mould_exposure: 1.5}
duration: [4d, 2y]
choices: {onset: [days, gradual, hours], severity: [mild, moderate]}
opens: [sneezing, runny_nose, blocked_nose, itchy_nose, itchy_eyes]
findings:
  0.9: [red_eye_both, puffy_eyes_both]
  0.87: [sneezing, runny_nose, runny_nose_clear]
  usual: [blocked_nose, itchy_nose, cough_dry, facial_pain_cheeks_forehead, headache_forehead]
  0.6: [itchy_eyes, allergy_triggered, symptoms_seasonal, watery_eyes]
  common: [symptoms_recurrent, postnasal_drip, itchy_throat]
  occasional: [red_eye, cough, fatigue, throat_clearing, smell_loss, headache, irritant_triggered, mouth_breathing,
      blocked_nose_over_3_months]
  0.1: [eyelid_swelling, ear_itch, ear_fullness, facial_pain, sore_throat, snoring, insomnia, gritty_eye]
  0.08: [ear_popping, itching, poor_concentration, unrefreshing_sleep, symptoms_better_away_from_work]
  rare: [wheeze, nasal_polyps_seen, nosebleed, irritability, hoarse_voice]
  against: [fever, runny_nose_thick_coloured, body_aches]
urgency: self_care
raises:
  - {when: {any: [wheeze, breathlessness]}, to: soon}
service: pharmacy
lasts: [1w, 3mo]
care: [antihistamine, blocked_nose_care]
advice:
  - Keep away from what sets it off, where you can.
  - When pollen is high, shut windows and wash after being outside.
watch: [You wheeze or get short of breath., Pharmacy treatment has not helped after two weeks.]
