name: Occipital neuralgia
lay: Shooting nerve pain at the back of the head
aka: [Arnold's neuralgia, C2 neuralgia, greater occipital neuralgia]
icd10: M54.81
about: A nerve at the base of the skull is irritated. It sends jolts of pain up the scalp.
incidence: {12: 0, 28: 12, 52: 32, 80: 22}
female: 0.68
risks: {arthritis_history: 1.5, migraine_history: 1.5}
duration: [4d, 1y]
choices: {onset: [sudden, days], severity: [severe, moderate]}
opens: [headache, scalp_tenderness, neck_pain]
findings:
  always: [headache]
  0.93: [headache_back_of_head, headache_stabbing]
  0.9: [neck_injury]
  usual: [headache_one_sided, scalp_tenderness]
  common: [neck_pain, headache_from_neck, headache_recurrent, burning_nerve_pain, headache_severe,
      neck_pain_one_sided, neck_pain_worse_movement]
  occasional: [pain_from_light_touch, headache_around_eye, neck_stiffness, numbness, headache_throbbing,
      symptoms_recurrent]
  rare: [photophobia, dizziness, injury]
  against: [fever, vomiting]
urgency: soon
lasts: [2w, 6mo]
care: [pain_relief]
advice: [Try warmth and gentle neck stretches.]
watch: ['You get a fever, weakness or a sudden extreme headache.']
