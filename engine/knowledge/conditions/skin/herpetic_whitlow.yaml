name: Herpetic whitlow
lay: Cold sore virus on a finger
aka: [herpes whitlow, digital herpes simplex, herpes of the finger]
icd10: B00.89
about: The cold sore virus has caused painful blisters on a finger.
incidence: {0: 5, 2: 14, 10: 4, 28: 7, 75: 1.5}
female: 0.56
risks: {cold_sore_history: 6, weak_immunity: 2}
duration: [2d, 9d]
choices: {onset: [days], severity: [moderate]}
opens: [rash, hand_pain]
findings:
  always: [rash_hands]
  0.9: [rash, rash_blisters, rash_painful, fingertip_pain, finger_swelling]
  usual: [hand_pain, rash_blisters_clustered, rash_red, swollen_glands_armpit, swollen_glands_tender, numbness_hands]
  common: [hand_swelling, rash_pain_came_first]
  0.3: [nail_fold_swelling, burning_nerve_pain]
  occasional: [fever, swollen_glands, rash_recurrent, lip_blisters, rash_itchy, symptoms_recurrent, rash_pustules,
      rash_weeping, rash_hot_swollen_area]
  0.1: [malaise, rash_red_streaks, numbness, mouth_ulcers, wound]
  against: [rash_legs, rash_trunk, rash_widespread]
urgency: soon
lasts: [2w, 3w]
care: [pain_relief, hygiene]
advice: [Cover it and do not burst it., Do not touch your eyes or babies.]
watch: [Redness spreads or an eye becomes sore.]
