name: Acute torticollis
lay: Wry neck
aka: [acute wry neck, cricked neck, neck muscle spasm]
icd10: M43.6
about: A neck muscle has gone into spasm, often overnight. The head is held to one side.
incidence: {1: 20, 8: 200, 22: 350, 50: 150, 80: 40}
risks: {strenuous_exercise: 1.5, recent_cold: 1.3, awkward_sleep_position: 10}
duration: [3h, 4d]
choices: {onset: [sudden, hours], severity: [moderate]}
opens: [neck_pain, neck_twisted, neck_stiffness]
findings:
  always: [neck_pain]
  0.9: [neck_pain_one_sided, neck_pain_worse_movement, headache_back_of_head, back_pain_upper]
  0.85: [neck_twisted, neck_stiffness]
  common: [muscle_spasms, pain_starts_overnight]
  occasional: [shoulder_pain, muscle_stiffness, headache]
  0.1: [shoulder_stiffness]
  rare: [symptoms_recurrent, back_pain]
  against: [fever, numbness, neck_injury, photophobia]
urgency: self_care
raises:
  - {when: {any: [fever, neck_injury]}, to: today}
  - {when: duration >= 2w, to: soon}
service: pharmacy
lasts: [2d, 10d]
care: [pain_relief, keep_moving]
advice: [Use warmth and move gently., Do not drive until you can turn your head.]
watch: ['You get a fever, weakness or trouble swallowing.', It began after an injury or a new medicine.]
