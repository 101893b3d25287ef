name: Progressive supranuclear palsy
lay: A brain disease with falls and stiff eye movement
aka: [PSP, Steele-Richardson-Olszewski syndrome, Richardson syndrome]
icd10: G23.1
about: A brain disease slowly affects balance, eye movement and speech. Falls are often backwards.
incidence: {42: 0, 60: 1.5, 76: 7}
female: 0.46
duration: [6mo, 4y]
choices: {onset: [gradual], severity: [moderate]}
opens: [recurrent_falls, unsteady, slow_movement, vision_change]
findings:
  usual: [recurrent_falls, unsteady, slow_movement, eye_movement_limited, muscle_stiffness]
  common: [speech_slowly_worsening, difficulty_swallowing, personality_change, neck_stiffness, vision_change,
      blurred_vision, slurred_speech]
  occasional: [double_vision, memory_loss, loss_of_interest, low_mood, shuffling_gait, small_handwriting, insomnia,
      photophobia, reduced_mobility, fatigue, poor_concentration, speech_difficulty, irritability, mood_swings]
  rare: [urinary_incontinence, dizziness, constipation, drooling]
  against: [tremor_at_rest, seeing_things]
urgency: soon
lasts: ongoing
resources: [scan, specialist]
advice: [Guard against falls and eat slowly.]
watch: [You choke or hit your head.]
