name: Huntington disease
lay: Huntington's disease (inherited brain illness)
aka: [Huntington's disease, Huntington's chorea, hereditary chorea]
icd10: G10
about: An inherited illness that slowly affects movement, mood and thinking.
incidence: {10: 0, 26: 0.5, 45: 2, 75: 0.7}
risks: {family_same_problem: 40, family_mental_illness: 3}
duration: [6mo, 6y]
choices: {onset: [gradual], severity: [moderate]}
opens: [involuntary_movements, personality_change, memory_loss, irritability]
findings:
  0.93: [involuntary_movements]
  usual: [personality_change, irritability, slurred_speech]
  common: [low_mood, memory_loss, memory_loss_progressive, clumsiness, poor_concentration, unsteady, mood_swings]
  occasional: [speech_slowly_worsening, weight_loss, difficulty_swallowing, recurrent_falls, anxiety,
      loss_of_inhibition, loss_of_interest, muscle_twitching, agitation, slow_movement, reckless_behaviour, insomnia,
      muscle_stiffness, social_withdrawal, memory_loss_affects_daily_life, speech_difficulty, hyperactivity,
      compulsions]
  rare: [delusions, suicidal_thoughts, tics, hallucinations]
urgency: soon
lasts: ongoing
care: [talk_to_someone]
advice: ['Write down any family history, and bring someone with you.']
watch: ['You choke, or think about harming yourself.']
