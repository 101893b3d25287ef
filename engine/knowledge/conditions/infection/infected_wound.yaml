name: Wound infection
lay: An infected cut or graze
aka: [infected wound, infected laceration, infected abrasion, post-traumatic wound infection]
icd10: L08.9
about: Germs have got into a cut or graze. It is getting more red and sore, and may need antibiotics.
incidence: {0: 100, 6: 450, 30: 350, 75: 500}
female: 0.45
risks: {diabetes: 2, weak_immunity: 2, injecting_drugs: 3}
duration: [1d, 8d]
choices: {onset: [days], severity: [mild, moderate]}
opens: [wound]
findings:
  always: [wound]
  0.93: [wound_infected]
  usual: [rash_red, rash_hot_swollen_area, rash_painful, swollen_glands_tender]
  common: [injury, rash_legs, rash_hands, rash_arms]
  0.3: [rash, wound_dirty, slow_healing, rash_weeping]
  occasional: [fever, wound_puncture, rash_spreading, skin_lump_pus, skin_lump_painful_red]
  0.1: [malaise, swollen_glands, hand_pain, hand_swelling, leg_pain, foot_pain, foot_swelling, skin_lump,
      rash_red_streaks, finger_swelling, leg_swelling, arm_swelling, getting_worse_quickly, skin_ulcer]
  rare: [chills, arm_pain, wound_object_inside]
  against: [wound_surgical]
urgency: today
raises:
  - {when: {any: [rigors, high_fever, rash_red_streaks]}, to: emergency}
lasts: [5d, 2w]
care: [wound_care, pain_relief]
advice: [Draw round the redness with a pen to see if it spreads., Ask whether you need a tetanus jab.]
watch: ['Red streaks appear, or you get a fever.']
