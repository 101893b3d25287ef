name: Acute bacterial sialadenitis
lay: Infected salivary gland
aka: [sialadenitis, suppurative parotitis, bacterial parotitis, submandibular sialadenitis]
icd10: K11.21
about: Germs have infected a saliva gland. It is swollen and tender, and may leak pus into the mouth.
incidence: {0: 2, 20: 5, 55: 15, 85: 60}
female: 0.5
risks: {recent_surgery: 4, frailty: 3, diabetes: 2, anticholinergic_use: 3, diuretic: 2, low_fluid_intake: 3,
    poor_dental_care: 2, radiation_exposure: 3, autoimmune_history: 2}
duration: [1d, 7d]
choices: {onset: [days, hours], severity: [moderate, severe]}
opens: [salivary_swelling, face_swelling, fever, facial_pain, neck_swelling_under_jaw]
findings:
  always: [salivary_swelling]
  0.9: [face_swelling_one_side, facial_pain_one_sided]
  usual: [face_swelling, raised_white_cells, neck_lump_painful, swollen_glands_neck, swollen_glands_tender,
      raised_crp_or_esr]
  0.6: [fever]
  common: [facial_pain, jaw_pain, dry_mouth, taste_change, malaise, salivary_swelling_with_meals,
      neck_swelling_under_jaw, jaw_pain_on_chewing]
  0.3: [jaw_stiffness, chills, mouth_pain]
  occasional: [ear_pain, bad_breath, painful_swallowing, swollen_glands, neck_lump, neck_pain, high_fever,
      appetite_loss, fatigue]
  0.1: [difficulty_swallowing, headache]
urgency: today
lasts: [1w, 2w]
care: [fluids, pain_relief]
advice: [Drink plenty and hold a warm cloth on it.]
watch: [Swallowing or breathing becomes hard.]
