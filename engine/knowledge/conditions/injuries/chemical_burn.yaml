name: Chemical burn of the skin
lay: Chemical burn
aka: [acid burn, alkali burn, corrosive skin injury, cement burn]
icd10: T30.4
about: A strong chemical has damaged the skin. It keeps burning until it is washed off.
incidence: {0: 5, 2: 15, 8: 4, 28: 25, 60: 12, 85: 4}
female: 0.38
requires: [burn_chemical]
duration: [10min, 1d]
choices: {onset: [sudden, hours], severity: [moderate, severe]}
opens: [burn, chemical_exposure, rash]
findings:
  usual: [chemical_exposure, rash, rash_red, rash_painful, rash_where_touched, injury]
  common: [burn_blistered, burn_face_hands_genitals, rash_hands]
  occasional: [burn_deep, hand_pain, rash_blisters, rash_peeling, rash_arms, rash_legs, numbness, burning_nerve_pain,
      arm_pain, leg_pain, foot_pain, hand_swelling, rash_face, rash_feet, wound, limb_pain_severe]
  rare: [burn_large, chemical_in_eye, cough, itching, skin_ulcer, facial_pain, eye_pain, skin_turning_black,
      rash_weeping]
urgency: emergency
lasts: [1w, 6w]
resources: [procedure, specialist]
advice:
  - Brush off any powder and take off soaked clothes.
  - Rinse with running water for at least 20 minutes.
  - Take the container with you.
watch: [It gets hard to breathe.]
