name: Alzheimer's disease
lay: Alzheimer's disease (dementia)
aka: [alzheimers, dementia, Alzheimer dementia, major neurocognitive disorder]
icd10: G30.9
about: A brain disease that slowly harms memory and thinking. Tests can rule out other causes, and support helps.
incidence: {38: 0, 50: 6, 62: 70, 72: 500, 82: 2000, 92: 4500}
female: 0.6
risks: {dementia_history: 15, diabetes: 1.4, previous_stroke: 1.6, hypertension: 1.2, depression_history: 1.4,
    family_same_problem: 2.5}
duration: [5mo, 4y]
choices: {onset: [gradual], severity: [moderate, mild]}
opens: [memory_loss, personality_change, confusion]
findings:
  0.98: [memory_loss]
  0.94: [memory_loss_progressive]
  0.8: [memory_loss_affects_daily_life]
  usual: [paranoia, word_finding_difficulty, seeing_things]
  0.6: [memory_loss_repeating_questions]
  common: [poor_concentration, personality_change, loss_of_interest]
  0.35: [confusion]
  0.3: [irritability, social_withdrawal, anxiety, low_mood, insomnia, self_neglect]
  occasional: [agitation, mood_swings, speech_slowly_worsening, reduced_mobility, fatigue]
  0.15: [speech_difficulty]
  0.1: [delusions, weight_loss, appetite_loss, disorganised_behaviour, daytime_sleepiness, recurrent_falls,
      urinary_incontinence, unsteady, loss_of_inhibition, clumsiness, repetitive_behaviour, smell_loss]
  rare: [hallucinations]
  against: [memory_loss_sudden, memory_loss_stepwise, confusion_fluctuating, fever]
urgency: soon
lasts: ongoing
resources: [labs, scan]
advice:
  - Take someone who knows you well to the appointment.
  - Get help with medicines and cooking, and ask whether it is safe to drive.
watch: [Confusion gets much worse over hours or days., 'You get lost, fall or are not safe at home.']
