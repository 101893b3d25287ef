name: Measles
lay: Measles
aka: [rubeola, morbilli]
icd10: B05.9
about: A very catching virus with fever, cough and red eyes, then a blotchy rash that spreads down from the face.
incidence: {0: 4, 1: 10, 5: 5, 15: 2, 35: 0.6, 60: 0.05}
risks: {unvaccinated: 50, recent_travel: 5, sick_contact: 3}
duration: [3d, 8d]
choices: {onset: [days], severity: [moderate, severe]}
opens: [fever, rash, cough]
findings:
  always: [fever]
  0.9: [rash, cough, rash_red, red_eye_both]
  usual: [high_fever, runny_nose, red_eye, malaise, fatigue, rash_began_on_face, rash_face, rash_widespread,
      rash_spreading, rash_trunk, rash_flat, appetite_loss, cough_dry, swollen_glands_neck]
  common: [koplik_spots, watery_eyes, rash_bumps, photophobia, blocked_nose, sneezing, rash_arms, rash_legs, rash_neck]
  occasional: [white_patches_mouth, sore_throat, diarrhoea, swollen_glands, body_aches, headache, fever_over_5_days,
      chills, vomiting, eyelid_swelling, mouth_ulcers, red_throat]
  0.1: [ear_pain, rash_itchy, eye_discharge]
  against: [rash_blisters, rash_after_fever_ends, well_between_symptoms]
varies:
  - when: age < 6y
    findings:
      usual: [irritable_child]
      common: [poor_feeding]
urgency: today
raises:
  - {when: {any: [breathlessness, drowsy, weak_immunity]}, to: emergency}
lasts: [1w, 2w]
care: [fever_care, fluids, rest]
advice:
  - Phone before you go to a clinic, so that you do not pass it on.
  - Stay at home until four days after the rash began.
  - Keep away from babies and pregnant women.
watch: [You find it hard to breathe., 'You become confused, very sleepy or have a fit.']
