name: Gingivitis
lay: Inflamed gums
aka: [chronic gingivitis, plaque-induced gingivitis, early gum disease]
icd10: K05.10
about: Plaque has made the gums red, puffy and quick to bleed.
incidence: {2: 0, 12: 400, 28: 900, 80: 450}
female: 0.52
risks: {pregnant: 3, smoker: 1.5, diabetes: 2, poor_dental_care: 4, antiepileptic_use: 2, calcium_blocker: 1.6}
duration: [1w, 6mo]
choices: {onset: [gradual, days], severity: [mild]}
opens: [gum_bleeding, gum_swelling, bad_breath, gum_pain]
findings:
  0.9: [gum_bleeding]
  usual: [gum_swelling]
  common: [bad_breath, gum_pain]
  occasional: [mouth_pain, taste_change, symptoms_recurrent]
  0.1: [receding_gums]
  rare: [toothache, mouth_ulcers]
  against: [fever, easy_bruising, face_swelling]
urgency: soon
service: dental
lasts: [1w, 4w]
advice: ['Brush gently twice a day, clean between the teeth and see a dentist.']
watch: ['You also bruise easily, or get fever or very painful gums.']
