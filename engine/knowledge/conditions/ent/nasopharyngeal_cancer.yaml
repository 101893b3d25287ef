name: Nasopharyngeal carcinoma
lay: Cancer behind the nose
aka: [nasopharyngeal cancer, cancer of the nasopharynx, postnasal space tumour]
icd10: C11.9
about: A rare cancer behind the nose can block one ear or cause a neck lump.
incidence: {8: 0, 20: 0.3, 50: 2, 80: 2}
female: 0.28
risks: {smoker: 2.5, heavy_alcohol: 1.5, family_same_problem: 3}
duration: [4w, 9mo]
choices: {onset: [gradual], severity: [moderate, mild]}
opens: [neck_lump, blocked_nose, nosebleed, hearing_loss]
findings:
  0.9: [hearing_loss_one_side, swollen_glands_neck]
  usual: [neck_lump, neck_lump_hard_growing, blocked_nose_one_side, nosebleed_recurrent, tinnitus_one_side,
      swollen_glands_hard_fixed, numbness_face, double_vision, swollen_glands_persistent, hearing_loss_gradual,
      headache_one_sided]
  common: [blocked_nose, nosebleed, hearing_loss, ear_fullness, swollen_glands]
  0.3: [headache, weight_loss, tinnitus, eardrum_dull]
  occasional: [postnasal_drip, fatigue, ear_pain]
  0.1: [numbness, vision_change, facial_pain, sore_throat, coughing_blood, runny_nose, appetite_loss, smell_loss,
      neck_pain, jaw_stiffness]
urgency: soon
lasts: ongoing
advice: [Ask for an appointment this week.]
watch: [You get heavy bleeding or double vision.]
