name: Cervical dystonia
lay: Neck muscles that keep pulling
aka: [spasmodic torticollis, focal dystonia of the neck, idiopathic cervical dystonia]
icd10: G24.3
about: Neck muscles tighten by themselves and turn the head. Injections often help.
incidence: {12: 0, 30: 1.5, 52: 5, 80: 2.5}
female: 0.7
risks: {antipsychotic_use: 4, family_same_problem: 3}
duration: [2mo, 5y]
choices: {onset: [gradual], severity: [moderate]}
opens: [neck_twisted, neck_pain, involuntary_movements]
findings:
  0.95: [neck_twisted]
  0.9: [tremor_head_or_voice]
  usual: [neck_pain, muscle_spasms, headache_back_of_head]
  common: [neck_stiffness, involuntary_movements, symptoms_worse_with_stress, neck_pain_one_sided,
      neck_pain_worse_movement]
  0.35: [tremor]
  occasional: [shoulder_pain, headache, muscle_stiffness, anxiety]
  0.1: [low_mood, social_fear, shoulder_stiffness, muscle_twitching]
  against: [fever]
urgency: soon
lasts: ongoing
care: [pain_relief]
advice: [Try warmth and gentle stretches.]
watch: [It gets hard to swallow or breathe.]
