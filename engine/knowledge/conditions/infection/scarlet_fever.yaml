name: Scarlet fever
lay: Scarlet fever
aka: [scarlatina, strep rash, streptococcal scarlet fever]
icd10: A38.9
about: A strep throat infection with a fine, rough rash. It mostly affects children and is treated with antibiotics.
incidence: {0: 20, 2: 200, 5: 400, 10: 130, 16: 20, 35: 4, 70: 0.5}
risks: {sick_contact: 2.5, nursery_or_school: 2, recent_sore_throat: 3}
duration: [1d, 6d]
choices: {onset: [days, hours], severity: [moderate, mild]}
opens: [rash, sore_throat, fever]
findings:
  always: [rash]
  0.88: [fever, sore_throat, rash_red, red_throat, strep_test_positive, swollen_glands_neck]
  usual: [rash_sandpaper, rash_trunk, rash_widespread, swollen_glands, malaise, tonsils_swollen]
  common: [strawberry_tongue, facial_flushing, headache, painful_swallowing, tonsil_pus, high_fever, rash_bumps,
      rash_creases, rash_spreading, appetite_loss, fatigue, swollen_glands_tender, rash_arms, rash_neck, rash_cheeks,
      sore_throat_severe]
  occasional: [nausea, vomiting, abdominal_pain, chills, body_aches, rash_itchy, rash_face, rash_legs,
      rash_groin_folds, difficulty_swallowing, rash_flat]
  0.1: [rash_peeling, sore_tongue, white_patches_mouth, cough, runny_nose, itching, bad_breath, poor_feeding]
  against: [rash_blisters, red_eye, rash_palms_soles]
varies:
  - when: age < 6y
    findings:
      common: [irritable_child]
urgency: today
lasts: [5d, 10d]
resources: [labs]
care: [fever_care, fluids, sore_throat_care, hygiene]
advice:
  - Stay at home until a full day after starting antibiotics.
  - Cool drinks and soft food are easier to swallow.
watch:
  - You cannot swallow drinks or find it hard to breathe.
  - You become very sleepy or get a bad pain in a limb.
  - Weeks later, your pee turns dark or your face is puffy.
