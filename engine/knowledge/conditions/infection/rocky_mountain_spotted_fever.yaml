name: Rocky Mountain spotted fever
lay: Spotted fever from a tick bite
aka: [RMSF, spotted fever, spotted fever rickettsiosis, Rickettsia rickettsii infection]
icd10: A77.0
about: An infection spread by ticks in the Americas. It causes fever, headache and often a rash, and needs antibiotics quickly.
incidence: {0: 0.2, 6: 1, 30: 0.9, 60: 1.5, 85: 0.7}
female: 0.42
risks: {outdoor_exposure: 15, animal_contact: 2}
duration: [2d, 9d]
choices: {onset: [days, hours], severity: [severe, moderate]}
opens: [fever, headache, rash, body_aches]
findings:
  always: [fever]
  0.85: [headache, malaise]
  usual: [rash, high_fever, body_aches, fatigue, rash_red, rash_flat]
  0.55: [tick_bite, rash_began_wrists_ankles, nausea, rash_spreading, headache_severe]
  common: [chills, vomiting, appetite_loss, rash_palms_soles, rash_arms, rash_legs, rash_hands, rash_feet, rash_trunk,
      low_platelets, low_sodium, raised_liver_enzymes, fast_pulse]
  0.3: [rash_non_blanching, abdominal_pain, rash_widespread, joint_pain]
  occasional: [photophobia, red_eye, confusion, cough, diarrhoea, general_weakness, feels_very_ill, fever_over_5_days,
      rash_bumps, drowsy, rigors, insect_bite, sweating, getting_worse_quickly]
  0.1: [neck_stiffness, hand_swelling, eyelid_swelling]
  against: [rash_itchy, rash_blisters]
urgency: emergency
lasts: [1w, 3w]
resources: [labs, iv_fluids, injected_drugs]
advice: ['Tell the doctor about any tick bite, or time in woods or long grass.', Do not wait for a rash.]
watch: [You become confused or very sleepy., The rash turns purple or does not fade when pressed.]
