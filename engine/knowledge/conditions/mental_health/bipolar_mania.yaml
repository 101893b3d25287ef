name: Bipolar disorder with mania
lay: Bipolar disorder (a high mood)
aka: [bipolar disorder, mania, manic episode, hypomania, bipolar affective disorder, manic depression]
icd10: F31.9
about: Mood and energy swing far higher than normal, often between spells of depression. Treatment can steady them.
incidence: {8: 0, 14: 25, 22: 130, 40: 90, 70: 25}
risks: {bipolar_or_psychosis_history: 30, depression_history: 4, family_mental_illness: 4, antidepressant_use: 2,
    stopped_medicine: 3, steroid_use: 2, stimulant_use: 2, lithium: 5, cannabis_use: 1.5, short_sleep: 2}
duration: [4d, 6mo]
choices: {onset: [days, gradual], severity: [severe, moderate]}
opens: [elevated_mood, mood_swings, reckless_behaviour, insomnia, racing_thoughts]
findings:
  0.9: [elevated_mood, reduced_need_for_sleep]
  usual: [racing_thoughts, reckless_behaviour, insomnia]
  0.6: [irritability, mood_swings, personality_change, hyperactivity]
  common: [agitation, poor_concentration, delusions, symptoms_recurrent]
  occasional: [paranoia, low_mood, disorganised_behaviour, anxiety, appetite_loss, hallucinations, hearing_voices,
      loss_of_inhibition]
  0.1: [on_edge, unstable_relationships]
  rare: [weight_loss, suicidal_thoughts, self_neglect, loss_of_interest, thoughts_of_harming_others]
  against: [fever, drowsy, fatigue]
urgency: today
raises:
  - {when: {any: [suicidal_thoughts, hallucinations, postpartum]}, to: emergency}
service: mental_health
lasts: [2w, 3mo]
resources: [labs, specialist]
care: [talk_to_someone, no_driving]
advice: ['Stay with someone you trust, and put off big decisions.', Avoid alcohol and drugs.]
watch: [You or others are in danger., 'You stop eating, drinking or sleeping.']
