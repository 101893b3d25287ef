name: Erythema infectiosum
lay: Slapped cheek
aka: [fifth disease, parvovirus B19 infection, slapped cheek syndrome]
icd10: B08.3
about: A mild virus turns the cheeks bright red, then leaves a lacy rash. It clears by itself.
incidence: {0: 60, 2: 450, 7: 900, 13: 200, 30: 35, 60: 3}
risks: {nursery_or_school: 2, sick_contact: 2.5, recent_cold: 2.5}
duration: [1d, 10d]
choices: {onset: [days], severity: [mild]}
opens: [rash, fever, facial_flushing, joint_pain]
findings:
  0.95: [rash]
  0.9: [rash_red, rash_face, rash_cheeks]
  0.6: [rash_began_on_face, rash_arms, rash_trunk, well_between_symptoms, rash_lacy]
  common: [fever, rash_legs, rash_flat, rash_spreading, runny_nose, facial_flushing]
  occasional: [headache, sore_throat, malaise, fatigue, rash_itchy, rash_comes_and_goes, rash_widespread,
      rash_after_fever_ends, rash_bumps, rash_after_heat, itching]
  0.1: [joint_pain, cough, body_aches, nausea, appetite_loss, blocked_nose, diarrhoea, swollen_glands,
      irritable_child, rash_buttocks]
  against: [rash_blisters, high_fever, rash_palms_soles, rash_sandpaper, rash_scaly]
varies:
  - when: age >= 16y
    findings:
      usual: [joint_pain, joint_pain_several, joint_pain_symmetrical]
      common: [hand_pain, joint_stiffness]
      occasional: [rash_face, joint_swelling, wrist_pain, knee_pain]
urgency: self_care
raises:
  - {when: {any: [pregnant, sickle_cell, weak_immunity, pallor]}, to: today}
lasts: [1w, 3w]
care: [fluids, fever_care]
advice: ['Once the rash shows, it is no longer catching.', Tell anyone pregnant who has been in contact.]
watch: ['The child gets very pale, breathless or sleepy.']
