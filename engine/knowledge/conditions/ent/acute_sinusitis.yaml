name: Acute bacterial sinusitis
lay: Sinus infection
aka: [sinusitis, sinus infection, acute rhinosinusitis, bacterial rhinosinusitis, maxillary sinusitis]
icd10: J01.90
about: The air spaces behind the cheeks and forehead are infected, usually after a cold. It often clears alone, but antibiotics sometimes help.
incidence: {0: 50, 4: 1100, 12: 1600, 35: 3500, 60: 2600, 85: 1100}
female: 0.62
risks: {recent_cold: 5, hay_fever_history: 1.8, asthma_history: 1.4, smoker: 1.3, recent_dental_work: 1.5,
    sick_contact: 1.3}
duration: [4d, 3w]
choices: {onset: [days], severity: [moderate, mild]}
opens: [facial_pain, blocked_nose, runny_nose, headache, toothache]
findings:
  0.87: [blocked_nose, facial_pain_cheeks_forehead, runny_nose_thick_coloured]
  0.8: [facial_pain, runny_nose]
  0.6: [headache, headache_forehead, facial_pain_worse_bending, postnasal_drip, sputum_coloured]
  common: [headache_worse_bending, facial_pain_one_sided, worse_after_improving, smell_loss, cough, fatigue, malaise,
      cough_at_night]
  0.3: [fever, toothache, headache_around_eye, ear_fullness, cough_productive, headache_worse_lying_or_morning,
      headache_throbbing]
  occasional: [bad_breath, sore_throat, taste_change, sneezing, blocked_nose_one_side, throat_clearing,
      fever_returned_after_improving]
  0.1: [mouth_breathing, appetite_loss, insomnia, body_aches, jaw_pain, ear_popping]
  0.08: [ear_pain, eye_pain, chills]
  0.05: [dizziness, swollen_glands, hoarse_voice, nosebleed, eyelid_swelling]
  0.03: [face_swelling]
  against: [runny_nose_clear, facial_pain_electric]
varies:
  - when: age < 10y
    findings:
      usual: [cough]
      occasional: [facial_pain, headache, irritable_child]
urgency: self_care
raises:
  - {when: {any: [swelling_around_eye_red, double_vision, neck_stiffness]}, to: emergency}
  - {when: {any: [high_fever, headache_severe, weak_immunity]}, to: today}
  - {when: {any: [duration >= 9d, worse_after_improving, fever, severity = severe, toothache, age < 12y]}, to: soon}
lasts: [2w, 4w]
care: [blocked_nose_care, pain_relief, fluids, rest]
advice: [A warm flannel on the face may ease the pain., Ask a pharmacist about a salt-water nose spray.]
watch:
  - The skin round an eye swells, or your sight changes.
  - You get a very bad headache, a stiff neck or confusion.
