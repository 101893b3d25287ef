name: Guttate psoriasis
lay: Raindrop psoriasis
aka: [eruptive psoriasis, post-streptococcal psoriasis, teardrop psoriasis]
icd10: L40.4
about: Many small scaly spots have appeared, often after a sore throat. It is not catching.
incidence: {1: 0, 9: 35, 20: 50, 40: 14, 70: 2}
female: 0.53
risks: {recent_sore_throat: 20, psoriasis_history: 5, family_same_problem: 2, recent_cold: 3, recent_antibiotics: 2,
    recent_stress: 1.4}
duration: [4d, 6w]
choices: {onset: [days], severity: [mild, moderate]}
opens: [rash]
findings:
  always: [rash]
  0.9: [rash_small_drops, rash_scaly, rash_trunk, rash_red]
  usual: [rash_widespread]
  0.6: [rash_arms, rash_legs]
  common: [rash_itchy, rash_bumps, rash_spreading]
  0.3: [rash_silvery_plaques, itching]
  occasional: [rash_scalp, rash_oval_patches, rash_sharp_edge, rash_over_6_weeks, rash_elbows_knees]
  0.1: [sore_throat, rash_face, rash_recurrent, rash_buttocks, dry_skin, rash_neck]
  against: [fever, rash_blisters, rash_began_with_one_patch, rash_palms_soles]
urgency: soon
lasts: [4w, 4mo]
care: [moisturiser]
advice: [Do not pick the scales.]
watch: ['Most of the skin turns red, or you get a fever.']
