name: Postural orthostatic tachycardia syndrome
lay: Racing heart on standing (PoTS)
aka: [POTS, postural tachycardia syndrome, orthostatic intolerance]
icd10: G90.A
about: Your heart races when you stand, and you feel faint and tired. Lying down eases it.
incidence: {7: 0, 16: 50, 30: 40, 50: 8, 70: 1}
female: 0.85
risks: {connective_tissue_disorder: 10, recent_cold: 1.5, migraine_history: 1.8, autoimmune_history: 1.5,
    recent_covid: 3}
duration: [2mo, 3y]
choices: {onset: [gradual], severity: [moderate]}
opens: [dizziness, palpitations, fast_pulse, fainting, fatigue]
findings:
  always: [dizziness, lightheaded, lightheaded_on_standing]
  0.88: [palpitations_on_standing]
  usual: [palpitations, fast_pulse, fatigue, symptoms_recurrent, fainting_on_standing, blurred_vision,
      fainting_quick_recovery]
  common: [poor_concentration, reduced_exercise_tolerance, headache, nausea, general_weakness]
  occasional: [fainting, fainting_recurrent, tremor, vision_change, breathlessness, chest_pain, sweating, anxiety,
      insomnia, flexible_joints, heat_intolerance, bloating, cold_hands_feet, fatigue_worse_after_exertion,
      unrefreshing_sleep, symptoms_worse_in_heat, chest_tightness, vision_greys_out_seconds, dizziness_on_exertion,
      headache_worse_upright]
  rare: [abdominal_pain, constipation, diarrhoea]
  against: [postural_drop, fever]
urgency: soon
lasts: ongoing
resources: [labs, ecg_xray]
advice: [Drink plenty and rise slowly. Lie down with your legs up if you feel faint.]
watch: [You faint during exercise or without warning.]
