name: Sjogren syndrome
lay: Dry eyes and mouth from an immune illness
aka: [Sjögren's syndrome, Sjogren's disease, sicca syndrome]
icd10: M35.00
about: The immune system attacks the glands that make tears and spit.
incidence: {10: 0, 28: 10, 52: 40, 75: 32}
female: 0.9
risks: {autoimmune_history: 6, family_autoimmune: 2, thyroid_history: 2}
duration: [3mo, 6y]
choices: {onset: [gradual], severity: [mild, moderate]}
opens: [dry_eyes, dry_mouth, gritty_eye, fatigue]
findings:
  0.92: [dry_eyes, dry_mouth]
  0.9: [red_eye_both, cough_dry, blurred_vision, numbness_feet]
  usual: [gritty_eye, fatigue, autoantibodies_positive]
  common: [joint_pain, joint_pain_several, raised_crp_or_esr, difficulty_swallowing_solids]
  0.3: [salivary_swelling, vaginal_dryness, dry_skin, difficulty_swallowing]
  occasional: [thirst, foreign_body_sensation_eye, fingers_change_colour, body_aches, toothache, sore_tongue,
      itchy_eyes, red_eye, cough, vision_change, mouth_burning, cracked_lips]
  0.1: [hoarse_voice, taste_change, painful_sex, mouth_corner_cracks, photophobia, joint_stiffness, swollen_glands,
      numbness, mouth_ulcers, eye_pain, face_swelling, bad_breath, poor_concentration, hand_pain]
  0.07: [rash, nasal_crusting, joint_swelling, breathlessness]
  rare: [weight_loss, neck_swelling_under_jaw, nosebleed]
urgency: soon
lasts: ongoing
resources: [labs]
advice: ['Sip water often, and ask a pharmacist about eye drops.', See a dentist regularly.]
watch: ['A gland stays swollen, or an eye becomes painful.']
