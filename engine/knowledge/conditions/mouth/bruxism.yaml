name: Bruxism
lay: Teeth grinding
aka: [sleep bruxism, nocturnal bruxism, jaw clenching]
icd10: G47.63
about: You clench or grind your teeth, often in sleep. It can make the jaw and head ache.
incidence: {1: 0, 5: 200, 28: 320, 60: 130, 85: 30}
female: 0.56
risks: {recent_stress: 3, anxiety_history: 2, antidepressant_use: 2, high_caffeine: 1.6}
duration: [2w, 2y]
choices: {onset: [gradual], severity: [mild]}
opens: [teeth_grinding, jaw_pain, headache]
findings:
  0.9: [teeth_grinding]
  0.6: [jaw_pain, headache_temple, headache_worse_lying_or_morning, toothache_hot_cold]
  common: [headache, jaw_stiffness, symptoms_worse_with_stress, jaw_pain_on_chewing, headache_both_sides,
      headache_recurrent, headache_tight_band]
  0.3: [toothache, symptoms_recurrent]
  occasional: [facial_pain, insomnia, anxiety, broken_tooth, unrefreshing_sleep]
  0.1: [jaw_clicking, ear_pain, neck_pain, snoring, fatigue]
  against: [fever, face_swelling]
urgency: soon
service: dental
lasts: ongoing
advice: ['Wind down before bed, and ask a dentist about a guard.']
watch: [A tooth breaks or the jaw locks.]
