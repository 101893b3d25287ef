name: Systemic sclerosis
lay: Scleroderma (tight, thick skin)
aka: [scleroderma, CREST syndrome, limited cutaneous systemic sclerosis, diffuse cutaneous systemic sclerosis]
icd10: M34.9
about: The immune system makes skin and sometimes organs thick and tight. Fingers often turn white in the cold.
incidence: {10: 0, 28: 2, 50: 8, 75: 5}
female: 0.82
risks: {autoimmune_history: 3, family_autoimmune: 2}
duration: [3mo, 6y]
choices: {onset: [gradual], severity: [moderate]}
opens: [skin_tightening, fingers_change_colour, hand_swelling, difficulty_swallowing]
findings:
  0.9: [fingers_change_colour, skin_tightening, fingertip_pain, cough_dry, numbness_hands, crackles_both_bases,
      autoantibodies_positive]
  0.6: [heartburn, fatigue]
  common: [hand_swelling, finger_swelling, difficulty_swallowing, joint_pain, joint_stiffness, visible_small_vessels,
      cold_hands_feet, acid_regurgitation, breathlessness_on_exertion, difficulty_swallowing_solids,
      joint_pain_several, skin_ulcer_painful]
  0.3: [breathlessness, skin_ulcer]
  occasional: [weight_loss, finger_bent_fixed, itching, bloating, hand_pain, cough, numbness, xray_interstitial,
      dry_skin, dry_mouth, early_fullness, reduced_exercise_tolerance, joint_swelling, limb_weakness]
  0.1: [skin_darkening, skin_lump, pale_patches, diarrhoea, constipation, high_blood_pressure_reading, crackles,
      body_aches, nail_change, appetite_loss, chest_pain, palpitations]
  rare: [leg_swelling, hair_loss, dry_eyes]
urgency: soon
lasts: ongoing
resources: [labs]
care: [moisturiser, stop_smoking]
advice: [Keep your hands and body warm.]
watch: ['A fingertip turns black, or you get breathless or a bad headache.']
