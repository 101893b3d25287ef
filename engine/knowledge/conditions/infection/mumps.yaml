name: Mumps
lay: Mumps
aka: [epidemic parotitis, viral parotitis, mumps parotitis]
icd10: B26.9
about: A virus swells the spit glands in front of the ears. It usually clears in two weeks.
incidence: {0: 0.5, 5: 8, 19: 14, 32: 3, 60: 0.4}
female: 0.47
risks: {unvaccinated: 15, sick_contact: 4, crowded_living: 3}
duration: [1d, 7d]
choices: {onset: [days], severity: [moderate, mild]}
opens: [salivary_swelling, face_swelling, fever, jaw_pain, ear_pain, testicular_pain]
findings:
  0.92: [salivary_swelling]
  usual: [fever, face_swelling, malaise, jaw_pain_on_chewing, swollen_glands_neck]
  common: [headache, jaw_pain, body_aches, fatigue, appetite_loss, ear_pain, facial_pain]
  occasional: [neck_swelling_under_jaw, face_swelling_one_side, dry_mouth, painful_swallowing, swollen_glands,
      testicular_pain, scrotal_swelling, neck_lump]
  0.1: [chills, salivary_swelling_with_meals, neck_pain, nausea, taste_change, sore_throat, difficulty_swallowing]
  rare: [abdominal_pain, vomiting, neck_stiffness, jaw_stiffness, hearing_loss, breast_pain, joint_pain]
  against: [tonsil_pus, toothache]
urgency: today
raises:
  - {when: {any: [neck_stiffness, headache_severe, testicular_pain, hearing_loss]}, to: emergency}
lasts: [1w, 2w]
care: [fluids, fever_care, hygiene]
advice: [Phone before you visit a clinic., Stay home for five days after the swelling starts.]
watch: ['You get a bad headache, a stiff neck, or belly or testicle pain.']
