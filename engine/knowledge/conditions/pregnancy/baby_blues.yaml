name: Postpartum blues
lay: Baby blues
aka: [maternity blues, postnatal blues, postpartum mood disturbance]
icd10: O90.6
about: Feeling tearful and moody is very common in the first days after birth. It passes within two weeks.
incidence: {11: 0, 16: 60, 24: 280, 32: 380, 41: 100, 48: 3, 55: 0}
female: 1
requires: [postpartum]
duration: [1d, 10d]
choices: {onset: [days, hours], severity: [mild]}
opens: [tearfulness, mood_swings, low_mood, anxiety]
findings:
  0.9: [tearfulness]
  usual: [mood_swings]
  0.6: [irritability, fatigue, low_mood]
  common: [anxiety, insomnia]
  occasional: [poor_concentration]
  0.1: [on_edge, agitation, constant_worry]
  0.08: [appetite_loss, guilt_worthlessness, headache]
  against: [low_mood_most_days_two_weeks, suicidal_thoughts, hallucinations, delusions, hopelessness,
      loss_of_interest, self_harm]
urgency: self_care
raises:
  - {when: {any: [duration >= 2w, hopelessness, not_bonding_with_baby]}, to: soon}
lasts: [2d, 2w]
care: [talk_to_someone, rest]
advice: ['Sleep when you can, and let others help.']
watch: [It lasts over two weeks., You think of harming yourself or the baby.]
