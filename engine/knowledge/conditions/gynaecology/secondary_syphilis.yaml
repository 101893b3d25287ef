name: Secondary syphilis
lay: Syphilis with a rash
aka: [syphilitic rash, secondary lues, condylomata lata]
icd10: A51.39
about: Syphilis has spread through the body some weeks after it was caught. Antibiotics cure it.
incidence: {12: 0, 20: 13, 30: 24, 50: 10, 80: 0.5}
female: 0.22
risks: {new_sexual_partner: 15, hiv: 10, previous_sti: 5, anal_sex: 5}
duration: [5d, 2mo]
choices: {onset: [days, gradual], severity: [mild, moderate]}
opens: [rash, fever, swollen_glands]
findings:
  0.95: [rash, sti_test_positive]
  usual: [rash_palms_soles, rash_trunk, rash_widespread, rash_red, genital_sores_painless, hair_loss_patchy,
      night_sweats, joint_pain_several]
  0.6: [swollen_glands, malaise, swollen_glands_widespread]
  common: [fever, fatigue, rash_flat, rash_bumps, rash_hands, rash_feet, rash_arms, rash_legs, swollen_glands_neck,
      swollen_glands_groin]
  0.3: [sore_throat, headache, body_aches, genital_sores]
  occasional: [rash_scaly, mouth_ulcers, hair_loss, joint_pain, weight_loss, appetite_loss, rash_face, rash_spreading,
      rash_oval_patches]
  0.1: [genital_warts, white_patches_mouth, sweating, chills, raised_liver_enzymes]
  0.08: [bone_pain]
  rare: [vision_change, red_eye, hearing_loss, neck_stiffness, tinnitus, jaundice, eye_pain, anal_lump, hoarse_voice]
  against: [rash_itchy, rash_blisters]
urgency: soon
raises:
  - {when: {any: [pregnant, vision_change, hearing_loss]}, to: today}
service: sexual_health
lasts: [2w, 3mo]
care: [no_sex_until_seen]
advice: ['Get tested at a sexual health clinic, even if the rash fades.']
watch: ['Your sight or hearing changes, or you get a bad headache.']
