name: Frontotemporal dementia
lay: Dementia that changes behaviour
aka: [Pick's disease, FTD, behavioural variant frontotemporal dementia, primary progressive aphasia]
icd10: G31.09
about: The front of the brain is slowly shrinking. Behaviour or language changes before memory does.
incidence: {30: 0, 46: 3, 62: 15, 80: 13}
risks: {family_same_problem: 4}
duration: [6mo, 4y]
choices: {onset: [gradual], severity: [moderate]}
opens: [personality_change, loss_of_inhibition, memory_loss, speech_slowly_worsening]
findings:
  0.93: [personality_change]
  0.9: [word_finding_difficulty]
  0.8: [loss_of_inhibition]
  usual: [memory_loss_progressive]
  common: [loss_of_interest, self_neglect, reckless_behaviour, repetitive_behaviour, social_withdrawal,
      poor_concentration, increased_appetite, memory_loss_affects_daily_life]
  0.3: [memory_loss, speech_slowly_worsening, irritability, disorganised_behaviour]
  occasional: [compulsions, weight_gain, binge_eating, mood_swings, agitation, speech_difficulty]
  0.1: [confusion, low_mood, anxiety, insomnia, urinary_incontinence, slow_movement]
  against: [hallucinations, fever]
urgency: soon
lasts: ongoing
resources: [labs, scan]
care: [no_driving]
advice: [Bring someone who has seen the changes.]
watch: [Behaviour puts someone in danger.]
