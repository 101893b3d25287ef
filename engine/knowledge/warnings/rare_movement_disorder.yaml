name: Rare movement disorder
lay: An uncommon illness that affects movement
about: Stiffness, falls or unwanted movements can have rare causes. A nerve specialist can tell them apart.
incidence: {0: 0.3, 12: 1, 45: 1.2, 72: 3}
female: 0.5
risks: {antipsychotic_use: 10, antisickness_medicine: 2, family_same_problem: 3}
duration: [2mo, 3y]
choices: {onset: [gradual]}
opens: [involuntary_movements, recurrent_falls, muscle_stiffness, slow_movement]
findings:
  0.9: [lightheaded_on_standing, lightheaded]
  usual: [muscle_stiffness, unsteady]
  common: [involuntary_movements, slow_movement, recurrent_falls, speech_slowly_worsening, clumsiness]
  occasional: [muscle_spasms, difficulty_swallowing, eye_movement_limited, urinary_incontinence, tremor,
      personality_change, acting_out_dreams, shuffling_gait, dizziness]
trigger: {all: [slow_movement, eye_movement_limited]}
urgency: soon
resources: [specialist]
missing: [Corticobasal degeneration, Generalised dystonia, Tardive dyskinesia, Sydenham chorea]
check: [Past and present medicines, Eye movements and standing blood pressure, Brain MRI and copper tests]
advice: ['Film the movements, and list all your medicines.']
watch: ['You choke on food, or get a fever with stiffness.']
