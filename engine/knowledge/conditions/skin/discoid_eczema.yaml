name: Nummular dermatitis
lay: Coin-shaped eczema
aka: [discoid eczema, nummular eczema, discoid dermatitis]
icd10: L30.0
about: This eczema makes very itchy round patches, mostly on the limbs.
incidence: {0: 20, 22: 80, 60: 140, 85: 120}
female: 0.43
risks: {eczema_history: 3, heavy_alcohol: 1.6, atopy: 1.6}
duration: [2w, 1y]
choices: {onset: [gradual, days], severity: [mild, moderate]}
opens: [rash, itching]
findings:
  always: [rash]
  0.9: [rash_coin_shaped, rash_itchy]
  usual: [rash_red, itching, rash_legs, rash_scaly]
  common: [rash_arms, dry_skin, rash_weeping, rash_dry_cracked, rash_sharp_edge, rash_over_6_weeks]
  0.3: [rash_recurrent, rash_trunk, itching_at_night]
  occasional: [rash_bumps, rash_hands, rash_spreading, symptoms_seasonal, symptoms_recurrent, rash_oval_patches,
      rash_thickened]
  0.1: [rash_ring, rash_blisters, rash_golden_crust, insomnia, rash_feet, rash_painful, dark_patches]
  against: [fever, rash_face]
urgency: soon
lasts: [4w, 6mo]
care: [moisturiser]
advice: [Avoid soap and try not to scratch.]
watch: ['The patches become hot, painful or full of pus.']
