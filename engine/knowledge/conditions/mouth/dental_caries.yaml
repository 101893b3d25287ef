name: Dental caries
lay: Tooth decay
aka: [dental cavity, tooth cavity, pulpitis, decayed tooth]
icd10: K02.9
about: Decay has made a hole in a tooth. It hurts with sweet, hot or cold things.
incidence: {0: 0, 2: 400, 7: 2000, 28: 2400, 60: 1600, 85: 900}
female: 0.5
risks: {smoker: 1.5, diabetes: 1.3, poor_dental_care: 3, high_juice_or_milk_intake: 2}
duration: [2d, 4mo]
choices: {onset: [gradual, days], severity: [mild, moderate]}
opens: [toothache, broken_tooth]
findings:
  always: [toothache]
  usual: [toothache_hot_cold]
  0.3: [toothache_on_biting, toothache_throbbing]
  occasional: [broken_tooth, bad_breath, mouth_pain, symptoms_recurrent]
  0.1: [jaw_pain, taste_change, insomnia, gum_pain]
  rare: [ear_pain, headache, facial_pain, gum_bleeding, gum_swelling]
  against: [fever, face_swelling]
urgency: soon
service: dental
lasts: [1d, 3w]
care: [pain_relief]
advice: ['See a dentist, and cut down on sugar.']
watch: [Your face swells or you get a fever.]
