name: Oral candidiasis
lay: Mouth thrush
aka: [oral thrush, oropharyngeal candidiasis, candidal stomatitis, oral candidosis]
icd10: B37.0
about: A yeast has overgrown in the mouth and left creamy white patches.
incidence: {0: 4000, 1: 500, 4: 50, 30: 110, 60: 280, 85: 650}
female: 0.54
risks: {recent_antibiotics: 5, steroid_use: 5, asthma_history: 2.5, copd_history: 3, weak_immunity: 8, diabetes: 2.5,
    inhaled_steroid: 6, dentures: 4, smoker: 1.6}
duration: [2d, 3w]
choices: {onset: [days], severity: [mild, moderate]}
opens: [white_patches_mouth, mouth_pain, sore_tongue]
findings:
  0.9: [white_patches_mouth]
  usual: [white_patches_mouth_wipe_off]
  common: [mouth_pain, sore_tongue]
  0.3: [taste_change]
  occasional: [dry_mouth, mouth_corner_cracks, sore_throat, poor_feeding, painful_swallowing, mouth_burning]
  0.1: [bad_breath, irritable_child, appetite_loss, hoarse_voice, cracked_lips, gum_pain]
  rare: [rash, rash_nappy_area, difficulty_swallowing, drooling, crying_excessively]
  against: [fever]
urgency: soon
lasts: [1w, 2w]
advice: [Clean dentures or bottle teats well., Rinse your mouth after using an inhaler.]
watch: ['Swallowing hurts, or a baby feeds much less.']
