name: Perioral dermatitis
lay: Bumpy rash round the mouth
aka: [periorificial dermatitis, muzzle rash, steroid-induced perioral dermatitis]
icd10: L71.0
about: Small red bumps have formed round the mouth, often after face creams.
incidence: {0: 0, 4: 35, 14: 35, 30: 130, 55: 45, 80: 8}
female: 0.86
risks: {steroid_cream: 12, inhaled_steroid: 2.5, new_skin_product: 2.5, eczema_history: 1.8}
duration: [1w, 6mo]
choices: {onset: [gradual, days], severity: [mild]}
opens: [rash, acne_spots]
findings:
  always: [rash, rash_face]
  0.9: [rash_around_mouth, rash_bumps, rash_red]
  common: [rash_painful, rash_pustules, rash_over_6_weeks]
  0.3: [rash_scaly, rash_itchy, acne_spots]
  occasional: [dry_skin, rash_recurrent, rash_cheeks, itching, rash_spreading, rash_comes_and_goes, rash_dry_cracked]
  0.1: [rash_eyelids, symptoms_recurrent]
  against: [blackheads, fever, rash_golden_crust, rash_legs, rash_arms, rash_trunk, rash_hands, rash_widespread]
urgency: soon
lasts: [4w, 3mo]
advice: [Stop cosmetics on the area., Ask your doctor about any steroid cream you use.]
watch: ['It crusts, spreads or reaches the eyes.']
