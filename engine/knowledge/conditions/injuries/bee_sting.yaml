name: Local reaction to a bee or wasp sting
lay: Bee or wasp sting
aka: [bee sting, wasp sting, hornet sting, hymenoptera sting, large local reaction to a sting]
icd10: T63.441A
about: Venom causes pain, redness and swelling around the sting. The swelling can grow for two days before it fades.
incidence: {0: 50, 4: 450, 12: 380, 40: 300, 80: 140}
risks: {outdoor_exposure: 3}
requires: [bee_sting]
duration: [10min, 2d]
choices: {onset: [sudden, hours], severity: [mild, moderate]}
opens: [bee_sting, insect_bite_local_swelling, insect_bite, hand_swelling]
findings:
  0.9: [insect_bite_local_swelling, leg_swelling_one_sided_at_bite_or_knock]
  usual: [rash_red, rash, wound_puncture, face_swelling_one_side, leg_swelling_one_sided]
  common: [itching, rash_painful, rash_itchy, rash_hot_swollen_area, rash_where_touched, wound_object_inside]
  0.3: [skin_lump, skin_lump_painful_red]
  occasional: [hand_swelling, arm_swelling, injury, rash_bumps, rash_arms, rash_hands, rash_legs, rash_feet,
      rash_face, rash_spreading, finger_swelling]
  0.1: [foot_swelling, hand_pain, arm_pain, foot_pain, leg_pain, face_swelling, leg_swelling, burning_nerve_pain,
      rash_hives, wound, rash_neck]
  rare: [eyelid_swelling, lip_swelling, anxiety, facial_pain]
  against: [rash_widespread, breathlessness, wheeze, fever]
urgency: self_care
raises:
  - {when: {any: [breathlessness, wheeze, fainting, lightheaded]}, to: ambulance}
  - {when: {any: [rash_widespread, lip_swelling, vomiting, severe_allergy_history]}, to: emergency}
service: pharmacy
lasts: [1d, 1w]
care: [antihistamine, pain_relief]
advice:
  - Scrape out the sting if you can see it, and wash the skin.
  - Put something cold on it, raise the part and take off rings.
watch:
  - Your lips, tongue or throat swell, or you wheeze or feel faint.
  - The sting is in the mouth or near the eye.
  - Redness is still spreading after two days, or you get a fever.
