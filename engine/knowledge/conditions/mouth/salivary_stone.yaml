name: Sialolithiasis
lay: Salivary gland stone
aka: [salivary stone, salivary calculus, submandibular duct stone, blocked salivary duct]
icd10: K11.5
about: A small stone is blocking a saliva gland. It swells and aches at mealtimes.
incidence: {5: 0, 20: 10, 45: 30, 80: 22}
female: 0.45
risks: {smoker: 1.5, diuretic: 1.6, anticholinergic_use: 2, low_fluid_intake: 2}
duration: [1d, 6mo]
choices: {onset: [hours, days], severity: [moderate, mild]}
opens: [salivary_swelling, neck_swelling_under_jaw, jaw_pain, face_swelling, neck_lump]
findings:
  0.9: [salivary_swelling, salivary_swelling_with_meals, face_swelling_one_side]
  usual: [facial_pain_one_sided]
  0.6: [neck_swelling_under_jaw, symptoms_recurrent, jaw_pain_on_chewing, neck_lump_painful]
  0.3: [jaw_pain, mouth_pain, face_swelling]
  occasional: [dry_mouth, neck_lump, facial_pain, mouth_lump]
  0.1: [taste_change, neck_pain, ear_pain, painful_swallowing, bad_breath, swollen_glands]
  against: [fever, weight_loss]
urgency: soon
raises:
  - {when: fever, to: today}
lasts: [3d, 6w]
care: [fluids]
advice: [Drink plenty and gently massage the gland.]
watch: ['It turns red and hot, or you get a fever.']
