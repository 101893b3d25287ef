name: Stevens-Johnson syndrome
lay: Severe blistering reaction
aka: [toxic epidermal necrolysis, sjs, Lyell syndrome, sjs/ten]
icd10: L51.1
about: A severe reaction, usually to a medicine, is blistering the skin, mouth and eyes.
incidence: {0: 0.3, 10: 0.6, 40: 0.7, 80: 1.6}
female: 0.55
risks: {new_medicine: 50, antiepileptic_use: 12, recent_antibiotics: 8, hiv: 20, gout_history: 3, nsaid_use: 2,
    recent_cold: 2}
duration: [1d, 8d]
choices: {onset: [days, hours], severity: [severe]}
opens: [rash, mouth_ulcers, fever, skin_peeling_sheets]
findings:
  always: [rash]
  0.9: [rash_painful, rash_red, mouth_ulcers, red_eye_both, mouth_ulcers_multiple]
  usual: [fever, rash_blisters, rash_spreading, rash_widespread, rash_trunk, malaise, nikolsky_sign, mouth_pain,
      genital_sores_painful]
  0.6: [skin_peeling_sheets, rash_peeling, red_eye, rash_face, lip_blisters]
  common: [rash_target, sore_throat, cracked_lips, feels_very_ill, getting_worse_quickly, painful_swallowing,
      high_fever, rash_blisters_fragile]
  0.3: [eye_pain, genital_sores, body_aches, rash_flat, lip_swelling, rash_legs, rash_arms, difficulty_swallowing,
      chills, fast_pulse]
  occasional: [cough, dysuria, photophobia, headache, eye_discharge, rash_palms_soles, fatigue, rash_itchy,
      eyelid_swelling, drooling, appetite_loss, rash_weeping, joint_pain, gritty_eye, face_swelling, nausea]
  rare: [diarrhoea]
urgency: ambulance
lasts: [3w, 8w]
resources: [labs, iv_fluids, specialist, injected_drugs]
advice: ['Bring all your medicines, and ask the crew before taking another dose.']
watch: [Breathing or swallowing becomes hard.]
