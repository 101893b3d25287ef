name: Vitiligo
lay: Milk-white skin patches
aka: [leukoderma, non-segmental vitiligo, vitiligo vulgaris]
icd10: L80
about: Patches of skin have lost their colour. It is not catching.
incidence: {0: 3, 10: 45, 28: 45, 80: 18}
female: 0.52
risks: {thyroid_history: 3, autoimmune_history: 3, family_autoimmune: 2.5, type_1_diabetes: 3, family_same_problem: 4,
    recent_stress: 1.3}
duration: [1mo, 5y]
choices: {onset: [gradual], severity: [mild]}
opens: [pale_patches]
findings:
  always: [pale_patches]
  0.9: [pale_patches_milk_white, rash_flat]
  0.6: [rash_hands, rash_face, rash_sharp_edge, rash_over_6_weeks]
  common: [rash_spreading]
  0.3: [rash_around_mouth, rash_arms, rash_elbows_knees, rash_feet, rash_trunk, rash_legs, rash_eyelids]
  occasional: [rash]
  0.1: [low_mood, sunburn]
  rare: [itching, skin_spot, hair_loss, anxiety]
  against: [pale_patches_fine_scale, rash_scaly, rash_red]
urgency: soon
lasts: ongoing
advice: [Protect the patches with strong sun cream.]
watch: [The patches spread quickly or affect your mood.]
