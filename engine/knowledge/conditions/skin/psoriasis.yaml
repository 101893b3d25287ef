name: Psoriasis
lay: Psoriasis
aka: [plaque psoriasis, psoriasis vulgaris, chronic plaque psoriasis, scalp psoriasis]
icd10: L40.9
about: Skin cells build up too fast, making thick, scaly patches. It comes and goes, and is not catching.
incidence: {0: 10, 8: 90, 22: 300, 55: 380, 85: 230}
risks: {psoriasis_history: 40, family_autoimmune: 2, smoker: 1.6, obesity: 1.5, recent_stress: 1.5,
    recent_sore_throat: 1.5, lithium: 2, family_same_problem: 4, heavy_alcohol: 1.5, beta_blocker: 1.3}
duration: [3w, 8y]
choices: {onset: [gradual], severity: [mild, moderate]}
opens: [rash]
findings:
  always: [rash]
  0.9: [rash_scaly]
  usual: [rash_silvery_plaques, rash_red, rash_sharp_edge, rash_elbows_knees, rash_over_6_weeks]
  0.55: [rash_itchy, itching, rash_scalp, rash_recurrent, nail_pitting]
  common: [rash_trunk, rash_legs, rash_arms, rash_dry_cracked, rash_thickened]
  0.3: [nail_change, dry_skin, dandruff, symptoms_recurrent, itching_scalp, nail_thick_discoloured]
  occasional: [symptoms_worse_with_stress, nail_lifting, rash_buttocks, rash_oval_patches]
  0.15: [joint_pain, rash_widespread, rash_bumps, rash_hands, rash_groin_folds, rash_painful, rash_spreading,
      rash_peeling]
  0.1: [rash_face, rash_coin_shaped, symptoms_seasonal, rash_feet, rash_comes_and_goes, rash_knuckles]
  0.07: [joint_stiffness, rash_palms_soles, joint_swelling, rash_ring]
  rare: [fatigue, low_mood, ear_itch]
  against: [fever, rash_blisters]
urgency: soon
raises:
  - {when: {all: [rash_widespread, {any: [fever, rash_pustules, feels_very_ill]}]}, to: emergency}
lasts: ongoing
care: [moisturiser]
advice: [Try not to pick the scales., Tell the doctor if your joints are sore or stiff.]
watch: ['Most of your skin turns red, or many pus-filled spots appear.', You get a fever or feel ill.]
