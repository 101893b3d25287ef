name: Peritonsillar abscess
lay: Abscess beside a tonsil (quinsy)
aka: [quinsy, tonsil abscess, peritonsillar cellulitis]
icd10: J36
about: Pus has collected beside a tonsil. It usually needs draining in hospital, and antibiotics.
incidence: {1: 0, 6: 6, 18: 70, 30: 45, 50: 15, 80: 4}
female: 0.46
risks: {recent_sore_throat: 5, smoker: 2, recent_antibiotics: 2.5}
duration: [2d, 8d]
choices: {onset: [days], severity: [severe]}
opens: [sore_throat, painful_swallowing, difficulty_swallowing]
findings:
  always: [sore_throat, swollen_glands_neck]
  0.88: [sore_throat_severe, sore_throat_one_sided, painful_swallowing, red_throat, tonsils_swollen]
  usual: [fever, difficulty_swallowing, uvula_deviated, swollen_glands, swollen_glands_tender, malaise,
      cannot_open_mouth, raised_white_cells, raised_crp_or_esr, neck_pain_one_sided, neck_lump_painful,
      face_swelling_one_side]
  0.6: [muffled_voice, jaw_stiffness]
  common: [ear_pain, drooling, bad_breath, tonsil_pus, appetite_loss, getting_worse_quickly]
  0.3: [strep_test_positive]
  occasional: [neck_pain, high_fever, chills, headache, fatigue, jaw_pain, cannot_swallow_fluids,
      drooling_cannot_swallow_saliva, neck_lump, fast_pulse, feels_very_ill, body_aches, neck_swelling_under_jaw,
      worse_after_improving, mouth_pain]
  0.1: [hoarse_voice, face_swelling, dry_mouth, rigors, neck_stiffness]
urgency: emergency
raises:
  - {when: {any: [stridor, breathlessness]}, to: ambulance}
lasts: [1w, 2w]
resources: [labs, iv_fluids, injected_drugs, specialist, procedure]
advice: ['Sit upright, and spit out saliva if it is hard to swallow.', Do not eat until you have been seen.]
watch: [Your breathing becomes hard or noisy.]
