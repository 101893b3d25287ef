name: Erythema multiforme
lay: Target-shaped rash
aka: [erythema multiforme minor, erythema multiforme major, herpes-associated erythema multiforme]
icd10: L51.9
about: The skin has reacted, often to a cold sore, with spots like targets.
incidence: {0: 5, 8: 18, 25: 22, 55: 7, 85: 3}
female: 0.45
risks: {cold_sore_history: 6, recent_cold: 2.5, new_medicine: 2.5, recent_antibiotics: 2}
duration: [1d, 9d]
choices: {onset: [days], severity: [moderate, mild]}
opens: [rash]
findings:
  always: [rash]
  0.9: [rash_target, rash_red]
  usual: [rash_hands]
  0.6: [rash_arms, rash_palms_soles]
  common: [rash_legs, rash_itchy, rash_feet, rash_spreading, rash_ring]
  0.3: [rash_bumps, lip_blisters, rash_blisters, mouth_ulcers, rash_painful, rash_trunk, rash_widespread]
  occasional: [malaise, fever, rash_recurrent, rash_face, itching, rash_flat, rash_elbows_knees, symptoms_recurrent,
      rash_sharp_edge]
  0.1: [joint_pain, cough, mouth_pain, fatigue, body_aches, sore_throat, headache, cracked_lips]
  against: [rash_comes_and_goes, skin_peeling_sheets]
urgency: today
raises:
  - {when: {any: [red_eye, rash_peeling]}, to: emergency}
lasts: [2w, 4w]
advice: [Bring a list of your medicines.]
watch: ['Skin peels, or the eyes or mouth become very sore.']
