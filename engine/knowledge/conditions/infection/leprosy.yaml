name: Leprosy
lay: Hansen's disease
aka: [Hansen disease, lepromatous leprosy, tuberculoid leprosy]
icd10: A30.9
about: A slow infection causes pale, numb patches of skin. It can be cured and is hard to catch.
incidence: {3: 0, 35: 0.06, 80: 0.06}
female: 0.35
risks: {recent_travel: 15, crowded_living: 4, sick_contact: 3}
duration: [4mo, 4y]
choices: {onset: [gradual], severity: [mild, moderate]}
opens: [pale_patches, numbness, rash]
findings:
  usual: [pale_patches, numbness]
  common: [rash, rash_over_6_weeks, rash_ring, numbness_hands, rash_feet, skin_lump]
  occasional: [limb_weakness, grip_weakness, muscle_wasting, skin_ulcer, skin_ulcer_painless, hair_loss, dry_skin,
      blocked_nose, burn, numbness_feet, numbness_arm, numbness_leg, rash_face, rash_arms, rash_trunk, rash_legs,
      rash_flat, rash_sharp_edge, rash_red, hair_loss_body, rash_thickened]
  rare: [nosebleed, foot_drop, finger_bent_fixed, burning_nerve_pain]
  against: [rash_itchy]
urgency: soon
lasts: [6mo, 2y]
resources: [labs, specialist]
advice: [Protect numb hands and feet from heat and cuts.]
watch: ['You get new weakness, eye pain or a fever.']
