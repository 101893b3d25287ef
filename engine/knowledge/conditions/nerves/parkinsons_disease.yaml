name: Parkinson's disease
lay: Parkinson's disease
aka: [parkinsons, Parkinson disease, idiopathic parkinsonism]
icd10: G20.A1
about: Brain cells that control movement are slowly lost. It causes shaking, stiffness and slowness, which treatment can ease.
incidence: {25: 0, 40: 3, 55: 25, 68: 110, 80: 220}
female: 0.4
risks: {parkinsons_history: 100, smoker: 0.6}
duration: [2mo, 4y]
choices: {onset: [gradual], severity: [mild, moderate]}
opens: [tremor, slow_movement, muscle_stiffness, unsteady]
findings:
  0.85: [slow_movement, tremor_at_rest]
  usual: [tremor, tremor_one_side, cogwheel_rigidity, shuffling_gait, lightheaded, lightheaded_on_standing]
  0.6: [muscle_stiffness, unsteady]
  common: [small_handwriting, clumsiness, constipation, fatigue, smell_loss]
  0.33: [speech_slowly_worsening, acting_out_dreams, low_mood, insomnia, reduced_mobility]
  occasional: [tremor_on_action, recurrent_falls, anxiety, drooling, daytime_sleepiness, memory_loss, nocturia,
      dizziness, hoarse_voice, speech_difficulty, loss_of_interest, poor_concentration]
  0.1: [shoulder_pain, joint_stiffness, difficulty_swallowing, urinary_urgency, postural_drop, muscle_cramps,
      general_weakness, weight_loss, shoulder_stiffness, erectile_dysfunction, restless_legs]
  0.08: [back_pain, excessive_sweating, body_aches, leg_pain]
  rare: [bloating, dandruff]
  against: [tremor_eased_by_alcohol]
urgency: soon
lasts: ongoing
resources: [specialist]
advice:
  - Stay active, and clear trip hazards at home.
  - Take a list of your medicines to the appointment. Do not stop any of them.
watch: ['You fall, choke on food or become confused.', 'Stiffness gets suddenly worse, especially with a fever.']
