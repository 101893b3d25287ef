name: Common cold
lay: A cold
aka: [cold, head cold, upper respiratory tract infection, viral upper respiratory infection, urti, uri,
    acute nasopharyngitis, coryza, viral rhinosinusitis]
icd10: J00
about: A mild virus infection of the nose and throat. It clears up by itself, and antibiotics do not help.
incidence: {0: 55000, 2: 70000, 8: 32000, 20: 20000, 50: 15000, 80: 10000}
female: 0.54
risks: {sick_contact: 2.5, nursery_or_school: 1.5}
duration: [1d, 10d]
choices: {onset: [days, hours], severity: [mild, moderate]}
opens: [runny_nose, blocked_nose, cough, sore_throat, sneezing]
findings:
  0.85: [swollen_glands_neck, facial_pain_cheeks_forehead]
  0.82: [runny_nose, blocked_nose]
  0.65: [cough]
  0.6: [sputum_clear]
  0.55: [sore_throat, sneezing, runny_nose_clear, cough_dry]
  common: [headache_forehead]
  0.35: [headache, fatigue, malaise, cough_productive, runny_nose_thick_coloured, postnasal_drip, red_throat]
  0.3: [sputum_coloured]
  occasional: [fever, body_aches, hoarse_voice, watery_eyes, ear_fullness, itchy_throat, cough_at_night]
  0.12: [chills, facial_pain, smell_loss, appetite_loss, swollen_glands, painful_swallowing, throat_clearing]
  0.08: [ear_popping, insomnia, mouth_breathing, itchy_nose, general_weakness]
  rare: [ear_pain, taste_change, sweating]
  0.03: [red_eye, tonsils_swollen, chest_tightness, nausea]
  against: [high_fever, rigors, sore_throat_severe, feels_very_ill, cough_over_3_weeks, fever_over_5_days]
varies:
  - when: age < 6y
    findings:
      common: [fever]
      occasional: [irritable_child, poor_feeding, appetite_loss]
      rare: [vomiting, ear_pulling, high_fever]
urgency: self_care
raises:
  - {when: {any: [breathlessness, age < 2mo]}, to: today}
  - {when: duration > 3w, to: soon}
service: pharmacy
lasts: [5d, 2w]
care: [rest, fluids, blocked_nose_care, sore_throat_care, cough_care, fever_care, hygiene]
advice: [Catch coughs and sneezes in a tissue so that it does not spread., Antibiotics do not help a cold.]
watch:
  - It gets hard to breathe.
  - A fever lasts more than three days, or comes back.
  - You are no better after 10 days.
