name: Acute psychosis
lay: Psychosis (losing touch with reality)
aka: [psychosis, psychotic episode, first-episode psychosis]
icd10: F29
about: The mind has trouble telling what is real. It can be treated, and early help makes recovery more likely.
incidence: {8: 0, 13: 12, 21: 130, 32: 100, 50: 55, 75: 40}
female: 0.43
risks: {bipolar_or_psychosis_history: 40, cannabis_use: 2.5, stimulant_use: 2, family_mental_illness: 2.5,
    postpartum: 4, stopped_medicine: 2.5, steroid_use: 1.5, recent_stress: 1.5, novel_drug_use: 2, short_sleep: 1.5}
duration: [2d, 6mo]
choices: {onset: [gradual, days], severity: [severe, moderate]}
opens: [hallucinations, delusions, disorganised_behaviour, personality_change]
findings:
  0.87: [delusions, hearing_voices]
  usual: [paranoia, hallucinations, personality_change]
  0.6: [disorganised_behaviour, social_withdrawal, insomnia]
  common: [agitation, anxiety, poor_concentration, self_neglect, on_edge]
  0.28: [seeing_things, irritability, loss_of_interest, low_mood]
  0.15: [suicidal_thoughts, racing_thoughts, mood_swings, feeling_unreal, appetite_loss, confusion, reckless_behaviour]
  0.1: [fatigue]
  rare: [thoughts_of_harming_others, self_harm, elevated_mood, sense_of_doom, weight_loss]
  against: [fever, drowsy]
urgency: today
raises:
  - {when: {any: [suicidal_thoughts, self_harm, postpartum, agitation, stimulant_use]}, to: emergency}
service: mental_health
lasts: [1mo, 6mo]
resources: [labs, specialist]
care: [talk_to_someone, no_driving]
advice:
  - Stay somewhere calm with a person you trust.
  - Avoid alcohol and drugs, and keep taking any prescribed medicine.
watch:
  - You feel you may hurt yourself or someone else, or voices tell you to.
  - You get a fever, become drowsy or stop eating and drinking.
