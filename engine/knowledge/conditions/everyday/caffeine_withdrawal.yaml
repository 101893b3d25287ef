name: Caffeine withdrawal
lay: Caffeine withdrawal
aka: [caffeine withdrawal headache, coffee withdrawal]
icd10: F15.93
about: Stopping caffeine suddenly can bring a headache and tiredness. It passes in about a week.
incidence: {8: 0, 16: 80, 30: 250, 60: 150, 85: 40}
risks: {high_caffeine: 6}
requires: [stopped_caffeine]
duration: [12h, 7d]
choices: {onset: [hours, days], severity: [mild, moderate]}
opens: [headache, fatigue]
findings:
  0.9: [headache]
  usual: [fatigue, headache_both_sides]
  common: [irritability, poor_concentration, daytime_sleepiness, headache_throbbing, headache_forehead]
  occasional: [nausea, low_mood, malaise, body_aches, headache_tight_band, headache_around_eye, headache_temple]
  rare: [anxiety, constipation, dizziness, tremor]
  against: [fever, neck_stiffness, vision_change]
urgency: self_care
raises:
  - {when: duration >= 2w, to: soon}
lasts: [2d, 9d]
care: [fluids, pain_relief]
advice: [Cutting down over two weeks is gentler than stopping at once.]
watch: ['The headache is sudden, very bad or keeps getting worse.']
