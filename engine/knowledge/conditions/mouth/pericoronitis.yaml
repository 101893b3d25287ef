name: Pericoronitis
lay: Infected gum over a wisdom tooth
aka: [wisdom tooth infection, operculitis, impacted wisdom tooth]
icd10: K05.20
about: The gum over a partly grown wisdom tooth is infected.
incidence: {12: 0, 17: 350, 22: 900, 30: 300, 45: 35, 70: 3}
female: 0.54
risks: {smoker: 1.4, poor_dental_care: 1.6}
duration: [1d, 10d]
choices: {onset: [days], severity: [moderate, severe]}
opens: [gum_pain, gum_swelling, toothache, jaw_pain]
findings:
  0.9: [gum_pain, gum_swelling, gum_pain_behind_back_tooth]
  usual: [toothache, swollen_glands_neck, face_swelling_one_side, swollen_glands_tender, facial_pain_one_sided]
  0.6: [jaw_pain, toothache_on_biting]
  common: [bad_breath, jaw_stiffness, taste_change, mouth_pain, toothache_throbbing, jaw_pain_on_chewing]
  occasional: [face_swelling, swollen_glands, ear_pain, painful_swallowing, gum_bleeding, symptoms_recurrent]
  0.1: [fever, sore_throat, malaise, headache, facial_pain, insomnia]
urgency: today
service: dental
lasts: [4d, 2w]
care: [pain_relief]
advice: [Rinse with warm salt water and ring a dentist.]
watch: ['You cannot open your mouth, swallow or breathe easily.']
