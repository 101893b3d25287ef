name: Angular cheilitis
lay: Cracked mouth corners
aka: [angular stomatitis, perleche, cheilosis]
icd10: K13.0
about: The corners of the mouth are cracked and sore, often from saliva and yeast.
incidence: {0: 20, 8: 90, 40: 110, 80: 350}
female: 0.55
risks: {anaemia_history: 3, diabetes: 2, restricted_diet: 2.5, eczema_history: 2, dentures: 5,
    inflammatory_bowel_history: 2, weak_immunity: 2, inhaled_steroid: 2}
duration: [4d, 2mo]
choices: {onset: [days, gradual], severity: [mild]}
opens: [mouth_corner_cracks, cracked_lips]
findings:
  always: [mouth_corner_cracks]
  0.9: [rash_face, rash_around_mouth]
  usual: [rash_red, rash_dry_cracked]
  common: [cracked_lips, rash_painful, rash_scaly]
  0.3: [mouth_pain, symptoms_recurrent]
  occasional: [rash]
  0.1: [sore_tongue, dry_mouth, drooling, white_patches_mouth, fatigue, low_ferritin]
  against: [fever, lip_blisters, rash_legs, rash_arms, rash_trunk]
urgency: self_care
raises:
  - {when: duration >= 4w, to: soon}
service: pharmacy
lasts: [1w, 3w]
advice: [Use a plain lip balm and ask a pharmacist about a cream.]
watch: ['It lasts over two weeks, or you are tired and pale.']
