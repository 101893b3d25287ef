name: Cervicogenic headache
lay: Headache that comes from the neck
aka: [cervical headache, neck-related headache, cervicogenic cephalalgia]
icd10: G44.86
about: Sore joints or muscles in the neck send pain into the head, often on one side.
incidence: {8: 0, 22: 100, 45: 280, 80: 180}
female: 0.62
risks: {repetitive_activity: 2, arthritis_history: 1.5, long_screen_use: 2, awkward_sleep_position: 2}
duration: [1w, 2y]
choices: {onset: [gradual, days], severity: [moderate]}
opens: [headache, neck_pain]
findings:
  always: [headache]
  0.9: [neck_pain, neck_injury]
  0.85: [headache_from_neck]
  usual: [headache_back_of_head, headache_one_sided, neck_stiffness, neck_pain_worse_movement]
  common: [neck_pain_one_sided, headache_recurrent]
  occasional: [headache_forehead, headache_around_eye, headache_temple, shoulder_pain, headache_most_days, dizziness,
      muscle_stiffness, muscle_spasms, symptoms_recurrent, headache_both_sides, headache_tight_band]
  0.1: [nausea, arm_pain, injury, scalp_tenderness, joint_grinding, photophobia, insomnia]
  against: [fever, headache_throbbing, vomiting, visual_aura]
urgency: self_care
raises:
  - {when: duration>=3w, to: soon}
lasts: [2w, 3mo]
care: [keep_moving, pain_relief]
advice: [Use warmth and gentle neck exercises., A physiotherapist can help.]
watch: ['The pain is sudden and severe, or comes with fever or weakness.']
