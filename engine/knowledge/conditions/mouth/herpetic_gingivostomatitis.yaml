name: Herpetic gingivostomatitis
lay: First cold sore infection of the mouth
aka: [primary herpetic gingivostomatitis, herpetic stomatitis, gingivostomatitis]
icd10: B00.2
about: The cold sore virus has caused fever, swollen gums and many mouth sores.
incidence: {0: 100, 1.5: 700, 5: 280, 12: 50, 22: 40, 50: 3}
female: 0.5
risks: {sick_contact: 2, nursery_or_school: 1.5}
duration: [2d, 7d]
choices: {onset: [days], severity: [moderate, severe]}
opens: [mouth_ulcers, fever, mouth_pain, lip_blisters, poor_feeding]
findings:
  0.9: [mouth_ulcers, mouth_ulcers_multiple, fever, swollen_glands_neck, rash_around_mouth, rash_face, rash_blisters]
  usual: [mouth_pain, gum_swelling, swollen_glands_tender]
  0.6: [lip_blisters, gum_pain, appetite_loss]
  common: [drooling, gum_bleeding, poor_feeding, irritable_child, swollen_glands, bad_breath, malaise, high_fever]
  0.3: [sore_throat, painful_swallowing, sore_tongue]
  occasional: [rash, crying_excessively, fatigue, cracked_lips, difficulty_swallowing, white_patches_mouth, insomnia]
  0.1: [reduced_urine, lip_swelling, headache, dry_mouth, body_aches]
  against: [rash_palms_soles, mouth_ulcers_recurrent]
urgency: today
lasts: [1w, 2w]
care: [fluids, pain_relief, hygiene]
advice: [Offer cool drinks often., 'Avoid kissing others, above all babies.']
watch: ['Drinking stops, there is much less wee, or an eye turns red.']
