name: Lichen planus
lay: Itchy purple flat bumps
aka: [cutaneous lichen planus, lichen ruber planus, oral lichen planus]
icd10: L43.9
about: The immune system has caused shiny, itchy bumps, often at the wrists. It is not catching.
incidence: {2: 0, 20: 15, 50: 65, 80: 45}
female: 0.58
risks: {liver_disease: 2, autoimmune_history: 1.8, new_medicine: 1.8, recent_stress: 1.4}
duration: [2w, 9mo]
choices: {onset: [gradual, days], severity: [mild, moderate]}
opens: [rash, itching, white_patches_mouth]
findings:
  0.9: [rash, rash_purple_flat_bumps, rash_itchy, white_patches_mouth_lacy]
  usual: [itching, rash_bumps]
  0.6: [rash_arms, rash_legs]
  common: [rash_began_wrists_ankles, rash_over_6_weeks, white_patches_mouth]
  0.3: [rash_trunk, rash_red]
  occasional: [mouth_pain, rash_scaly, rash_hands, rash_spreading, dark_patches, rash_feet, itching_at_night,
      rash_thickened, rash_widespread]
  0.1: [nail_change, mouth_ulcers, genital_itch, sore_tongue, rash_lacy, mouth_burning, gum_pain, vulval_soreness,
      insomnia, rash_lines_or_clusters]
  rare: [hair_loss]
  against: [fever, white_patches_mouth_wipe_off]
urgency: soon
lasts: [6mo, 2y]
care: [moisturiser]
advice: [Avoid soap and scratching.]
watch: ['A mouth sore does not heal, or hair falls out.']
