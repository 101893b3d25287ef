name: Irritant contact dermatitis
lay: Skin worn sore by soap, water or chemicals
aka: [irritant dermatitis, irritant hand eczema, occupational hand dermatitis]
icd10: L24.9
about: Frequent washing or harsh products have worn down the skin, most often on the hands.
incidence: {0: 50, 8: 110, 25: 400, 55: 340, 80: 160}
female: 0.6
risks: {eczema_history: 3, new_skin_product: 2.5, atopy: 1.6, repetitive_activity: 1.5}
duration: [3d, 6mo]
choices: {onset: [gradual, days], severity: [mild, moderate]}
opens: [rash, dry_skin, itching]
findings:
  always: [rash]
  usual: [rash_hands, rash_dry_cracked, rash_red, rash_where_touched, dry_skin]
  common: [rash_itchy, rash_painful, rash_scaly, itching, symptoms_better_away_from_work]
  occasional: [rash_peeling, rash_finger_webs, rash_arms, rash_recurrent, rash_thickened, rash_over_6_weeks,
      chemical_exposure, rash_bumps, rash_sharp_edge]
  rare: [rash_blisters, rash_face, rash_weeping, hand_swelling, rash_legs, rash_spreading, rash_trunk]
  against: [fever, rash_widespread]
urgency: self_care
service: pharmacy
lasts: [1w, 6w]
care: [moisturiser]
advice: [Wear gloves for wet work and use a soap substitute.]
watch: ['The skin oozes pus, or redness spreads.']
