name: Multiple system atrophy
lay: A brain disease affecting movement and blood pressure
aka: [Shy-Drager syndrome, MSA, olivopontocerebellar atrophy]
icd10: G90.3
about: A brain disease slowly affects movement, the bladder and blood pressure.
incidence: {35: 0, 58: 1.8, 78: 2.5}
female: 0.45
duration: [6mo, 4y]
choices: {onset: [gradual], severity: [moderate]}
opens: [dizziness, slow_movement, unsteady, urinary_incontinence]
findings:
  usual: [dizziness, lightheaded, lightheaded_on_standing, postural_drop, slow_movement, unsteady,
      urinary_incontinence, muscle_stiffness]
  common: [erectile_dysfunction, constipation, acting_out_dreams, speech_slowly_worsening, recurrent_falls,
      incomplete_emptying, clumsiness, slurred_speech]
  occasional: [fainting, fainting_on_standing, tremor, difficulty_swallowing, snoring, urinary_urgency, fatigue,
      reduced_mobility, shuffling_gait, nocturia, speech_difficulty, tremor_on_action, breathing_pauses_asleep]
  rare: [low_mood, cold_hands_feet, stridor]
  against: [memory_loss, seeing_things]
urgency: soon
lasts: ongoing
resources: [scan, specialist]
advice: [Stand up slowly and guard against falls.]
watch: ['You choke, breathe noisily or hit your head.']
