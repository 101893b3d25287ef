name: Minor burn or scald
lay: Small burn or scald
aka: [superficial burn, first-degree burn, minor scald, minor thermal burn]
icd10: T30.0
about: Heat has damaged the top layers of a small patch of skin. It usually heals in a week or two.
incidence: {0: 300, 1.5: 1200, 6: 500, 25: 1000, 60: 600, 85: 350}
requires: [burn]
duration: [10min, 3d]
choices: {onset: [sudden], severity: [mild, moderate]}
opens: [burn]
findings:
  0.9: [rash_red]
  usual: [injury, rash_painful]
  0.6: [rash]
  common: [burn_blistered, rash_blisters]
  0.3: [hand_pain, rash_hands]
  occasional: [arm_pain, rash_arms, rash_where_touched, fingertip_pain]
  0.15: [wrist_pain]
  0.1: [hand_swelling, wound, burning_nerve_pain, rash_legs, rash_feet, rash_trunk, rash_peeling, rash_weeping,
      burn_face_hands_genitals]
  rare: [leg_pain, foot_pain, mouth_pain, arm_swelling, itching, facial_pain, crying_excessively]
  against: [burn_large, burn_deep, burn_chemical, fever]
urgency: self_care
raises:
  - {when: {any: [age < 5y, {all: [burn_blistered, {any: [diabetes, weak_immunity, age >= 75y]}]}]}, to: today}
service: pharmacy
lasts: [5d, 2w]
care: [pain_relief]
first_aid: burn
advice:
  - Cool it under running water for 20 minutes, and take off rings or tight things nearby.
  - Lay cling film loosely over it.
  - Do not use ice or butter, or burst blisters.
watch:
  - A blister is bigger than a large coin.
  - It leaks pus, the redness spreads or you get a fever.
  - It has not healed in two weeks.
