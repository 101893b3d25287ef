name: Schizophrenia
lay: Schizophrenia (long-term psychosis)
aka: [paranoid schizophrenia, schizophreniform disorder, schizoaffective disorder, chronic schizophrenia]
icd10: F20.9
about: A long-term illness that can bring voices, false beliefs and loss of drive. Treatment and support help.
incidence: {10: 0, 15: 15, 23: 80, 35: 55, 55: 25, 80: 8}
female: 0.4
risks: {bipolar_or_psychosis_history: 30, family_mental_illness: 4, cannabis_use: 3, antipsychotic_use: 6,
    stopped_medicine: 2}
duration: [2mo, 5y]
choices: {onset: [gradual], severity: [severe, moderate]}
opens: [hallucinations, delusions, disorganised_behaviour, social_withdrawal, personality_change]
findings:
  0.9: [delusions, hearing_voices]
  usual: [hallucinations, paranoia, social_withdrawal, personality_change]
  0.6: [self_neglect, disorganised_behaviour]
  common: [loss_of_interest, poor_concentration, insomnia]
  occasional: [anxiety, agitation, low_mood, irritability, on_edge, seeing_things, symptoms_recurrent]
  0.1: [suicidal_thoughts, feeling_unreal, confusion, fatigue, mood_swings, racing_thoughts, slow_movement]
  rare: [weight_loss, appetite_loss, memory_loss, thoughts_of_harming_others]
  against: [fever, elevated_mood, drowsy]
urgency: today
raises:
  - {when: {any: [suicidal_thoughts, self_harm]}, to: emergency}
service: mental_health
lasts: ongoing
resources: [labs, specialist]
care: [talk_to_someone]
advice: [Contact your mental health team or a doctor., Keep taking any prescribed medicine.]
watch: [Voices tell you to hurt yourself or someone else., You stop eating or drinking.]
