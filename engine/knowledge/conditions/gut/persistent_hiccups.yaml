name: Persistent hiccups
lay: Hiccups that will not stop
aka: [hiccups, singultus, intractable hiccups, hiccoughs]
icd10: R06.6
about: The breathing muscle keeps twitching. Most hiccups stop by themselves, but long bouts need a check.
incidence: {0: 40, 5: 15, 30: 25, 70: 60}
female: 0.25
risks: {reflux_history: 3, recent_surgery: 3, steroid_use: 3, recent_binge_drinking: 2, kidney_disease: 2,
    previous_stroke: 2, heavy_alcohol: 1.5, new_medicine: 2, recent_stress: 1.3}
duration: [2h, 2w]
choices: {onset: [sudden, hours], severity: [mild, moderate]}
opens: [hiccups]
findings:
  always: [hiccups]
  0.55: [hiccups_over_2_days]
  occasional: [insomnia, heartburn, belching, fatigue, bloating]
  0.08: [acid_regurgitation, indigestion, chest_pain, nausea, appetite_loss]
  rare: [vomiting, abdominal_pain, anxiety, weight_loss]
  against: [fever]
urgency: self_care
raises:
  - {when: hiccups_over_2_days, to: soon}
  - {when: duration >= 2d, to: soon}
lasts: [1h, 1w]
advice: [Try sipping cold water or holding your breath briefly., Avoid fizzy drinks and big meals.]
watch: ['They last over two days, or come with weakness or chest pain.']
