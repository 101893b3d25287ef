name: Essential tremor
lay: Shaky hands (essential tremor)
aka: [benign essential tremor, familial tremor, benign familial tremor]
icd10: G25.0
about: The hands shake when you use them. It often runs in families and changes slowly.
incidence: {4: 0, 18: 30, 42: 55, 65: 240, 82: 380}
risks: {family_same_problem: 8, high_caffeine: 1.3}
duration: [2mo, 15y]
choices: {onset: [gradual], severity: [mild, moderate]}
opens: [tremor, clumsiness]
findings:
  always: [tremor]
  0.95: [tremor_on_action]
  0.55: [tremor_eased_by_alcohol, symptoms_worse_with_stress]
  0.35: [tremor_head_or_voice]
  occasional: [clumsiness]
  0.1: [anxiety, social_fear]
  rare: [unsteady]
  against: [tremor_at_rest, slow_movement, shuffling_gait, weight_loss, small_handwriting, tremor_one_side,
      cogwheel_rigidity, muscle_stiffness]
urgency: soon
lasts: ongoing
advice: ['Cut down on caffeine, and get enough sleep.']
watch: ['Shaking starts suddenly, or comes with weakness.']
