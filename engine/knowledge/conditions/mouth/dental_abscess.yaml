name: Dental abscess
lay: Tooth abscess
aka: [tooth abscess, periapical abscess, dental infection, infected tooth, gum abscess]
icd10: K04.7
about: Pus has collected at the root of a tooth or in the gum. It will not clear without a dentist.
incidence: {0: 0, 2: 80, 7: 500, 28: 1200, 55: 900, 85: 400}
risks: {smoker: 1.8, diabetes: 1.5, recent_dental_work: 2.5, poor_dental_care: 3}
duration: [1d, 10d]
choices: {onset: [days, hours], severity: [severe, moderate]}
opens: [toothache, gum_swelling, face_swelling, jaw_pain]
findings:
  0.93: [toothache, face_swelling_one_side]
  usual: [toothache_throbbing, toothache_on_biting, facial_pain_one_sided, jaw_pain_on_chewing, swollen_glands_neck,
      swollen_glands_tender]
  0.6: [gum_swelling]
  common: [face_swelling, gum_pain, toothache_hot_cold, jaw_pain, broken_tooth]
  0.3: [facial_pain, bad_breath, taste_change, mouth_pain, fever, swollen_glands, raised_white_cells]
  occasional: [ear_pain, insomnia, malaise, headache, loose_tooth, mouth_lump]
  0.08: [jaw_stiffness, gum_bleeding, chills, appetite_loss, fatigue, painful_swallowing, neck_pain]
  0.03: [neck_swelling_under_jaw]
urgency: today
raises:
  - {when: {any: [neck_swelling_under_jaw, difficulty_swallowing, cannot_open_mouth, swelling_around_eye_red]},
      to: emergency}
service: dental
lasts: [3d, 2w]
care: [pain_relief]
advice: [Ask a dentist for an urgent appointment., Eat soft food on the other side of your mouth.]
watch:
  - Swelling spreads to the eye, neck or under the tongue.
  - It gets hard to swallow, breathe or open your mouth.
