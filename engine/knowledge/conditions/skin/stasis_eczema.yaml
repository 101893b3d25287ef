name: Stasis dermatitis
lay: Varicose eczema
aka: [venous eczema, gravitational eczema, stasis eczema]
icd10: I87.2
about: Poor flow in the leg veins has made the skin itchy, flaky and stained.
incidence: {22: 0, 45: 70, 65: 420, 85: 1100}
female: 0.58
risks: {obesity: 2.5, previous_clot: 4, immobility: 2, heart_failure_history: 2, hypertension: 1.3}
duration: [3w, 2y]
choices: {onset: [gradual], severity: [mild, moderate]}
opens: [rash, leg_swelling, itching]
findings:
  always: [rash, rash_legs]
  usual: [rash_itchy, rash_red, rash_scaly, leg_swelling, leg_swelling_both, ankle_swelling, leg_skin_staining,
      leg_pain_both]
  0.6: [varicose_veins, itching, rash_over_6_weeks, leg_swelling_worse_evening, leg_pain_aching_on_standing,
      skin_ulcer_leg]
  common: [rash_dry_cracked, dry_skin, leg_swelling_pitting]
  0.3: [leg_pain, dark_patches, rash_weeping]
  occasional: [rash_thickened, rash_painful, rash_feet, foot_swelling, rash_recurrent, slow_healing]
  0.1: [skin_ulcer, muscle_cramps, rash_blisters, rash_spreading, rash_peeling, rash_hot_swollen_area]
  against: [fever, rash_face, rash_trunk, rash_arms, rash_groin_folds]
urgency: soon
lasts: ongoing
care: [moisturiser, keep_moving]
advice: ['Raise your legs when sitting, and walk each day.']
watch: ['One leg becomes hot or suddenly swollen, or a sore opens.']
