name: Motor neurone disease
lay: Motor neurone disease (MND)
aka: [amyotrophic lateral sclerosis, ALS, motor neuron disease, Lou Gehrig's disease, progressive bulbar palsy]
icd10: G12.21
about: The nerves that work the muscles slowly fail. A specialist must first rule out other causes.
incidence: {20: 0, 38: 1, 55: 5, 72: 13, 88: 8}
female: 0.42
risks: {family_same_problem: 3}
duration: [2mo, 2y]
choices: {onset: [gradual], severity: [moderate]}
opens: [limb_weakness, muscle_twitching, speech_slowly_worsening, difficulty_swallowing, muscle_wasting]
findings:
  0.9: [limb_weakness, weakness_progressive, slurred_speech, cough_after_eating]
  usual: [muscle_twitching, muscle_wasting, brisk_reflexes, breathlessness_on_exertion]
  common: [grip_weakness, arm_weakness, leg_weakness, muscle_cramps, clumsiness, speech_slowly_worsening,
      difficulty_swallowing, weight_loss, fatigue, breathlessness_lying_flat, difficulty_swallowing_progressive]
  0.3: [foot_drop, muscle_stiffness, recurrent_falls, speech_difficulty]
  occasional: [breathlessness, drooling, unsteady, difficulty_swallowing_liquids, general_weakness, cough,
      reduced_mobility, proximal_weakness, muscle_spasms, clonus, both_legs_weak, low_mood, weakness_fatigable]
  0.1: [mood_swings, hoarse_voice, wrist_drop, raised_ck]
  against: [numbness, double_vision, urinary_incontinence]
urgency: soon
raises:
  - {when: breathlessness, to: today}
lasts: ongoing
resources: [labs, specialist]
advice: [Note what has changed and when., Take care with stairs and meals.]
watch: [You choke or struggle to breathe.]
