name: Hand, foot and mouth disease
lay: Hand, foot and mouth disease
aka: [HFMD, hand foot and mouth, coxsackie virus infection, enteroviral vesicular stomatitis with exanthem]
icd10: B08.4
about: A common childhood virus that causes mouth ulcers and spots on the hands and feet. It clears by itself.
incidence: {0: 400, 1: 3200, 3: 2400, 6: 600, 12: 70, 32: 35, 60: 2}
risks: {nursery_or_school: 2.5, sick_contact: 3}
duration: [1d, 5d]
choices: {onset: [days], severity: [mild, moderate]}
opens: [rash, mouth_ulcers, fever, sore_throat, mouth_pain]
findings:
  0.9: [rash]
  0.82: [rash_hands, rash_feet, mouth_ulcers]
  usual: [fever, rash_palms_soles, rash_blisters, rash_red, mouth_ulcers_multiple, appetite_loss, mouth_pain,
      swollen_glands_neck]
  common: [sore_throat, malaise, rash_around_mouth, rash_face, rash_bumps, rash_flat, red_throat]
  0.3: [rash_buttocks, mouth_ulcers_back_of_mouth]
  occasional: [painful_swallowing, fatigue, rash_legs, rash_nappy_area, rash_painful, rash_arms, runny_nose,
      sore_tongue, drooling, lip_blisters, rash_spreading, rash_blisters_tiny_deep]
  0.1: [rash_itchy, high_fever, cough, diarrhoea, headache, swollen_glands, vomiting]
  0.08: [body_aches, abdominal_pain, reduced_urine, crying_excessively, difficulty_swallowing]
  0.02: [nail_change]
  against: [rash_scalp, gum_bleeding]
varies:
  - when: age < 5y
    findings:
      usual: [irritable_child]
      common: [poor_feeding, drooling, well_between_symptoms]
urgency: self_care
raises:
  - {when: {any: [reduced_urine, fever_over_5_days, age < 3mo]}, to: today}
  - {when: pregnant, to: soon}
service: pharmacy
lasts: [1w, 10d]
care: [fluids, fever_care, hygiene]
advice:
  - Offer cool drinks and soft food, and avoid sour or spicy things.
  - Do not burst the blisters or share cups and towels.
watch:
  - You drink very little or pee much less.
  - You become very sleepy, or get a stiff neck or jerking movements.
