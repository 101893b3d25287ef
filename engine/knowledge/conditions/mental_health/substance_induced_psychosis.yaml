name: Substance-induced psychosis
lay: Losing touch with reality after drugs
aka: [drug-induced psychosis, cannabis-induced psychosis, stimulant psychosis, amphetamine psychosis,
    substance-induced psychotic disorder]
icd10: F19.959
about: A drug has caused false beliefs or voices. It often settles in days or weeks once the drug is stopped.
incidence: {11: 0, 16: 10, 22: 30, 35: 15, 55: 3, 80: 0.2}
female: 0.25
risks: {stimulant_use: 50, cannabis_use: 20, novel_drug_use: 25, injecting_drugs: 3, short_sleep: 2,
    family_mental_illness: 1.5}
duration: [6h, 3w]
choices: {onset: [days, hours], severity: [severe, moderate]}
opens: [paranoia, hallucinations, delusions, agitation, disorganised_behaviour]
findings:
  0.9: [delusions, paranoia]
  usual: [hallucinations, hearing_voices, agitation, insomnia, anxiety]
  common: [seeing_things, disorganised_behaviour, personality_change, on_edge, irritability]
  occasional: [racing_thoughts, poor_concentration, feeling_unreal, mood_swings, reckless_behaviour, appetite_loss,
      social_withdrawal, self_neglect, sweating, palpitations, fast_pulse, large_pupils, craving_substance, weight_loss]
  rare: [confusion, itching, tremor, elevated_mood, low_mood, suicidal_thoughts, thoughts_of_harming_others, red_eye]
  against: [fever]
urgency: emergency
service: mental_health
lasts: [2d, 4w]
resources: [labs, specialist]
advice: [Stay somewhere calm with a person you trust., Tell the staff what was taken and when.]
watch: [There is a risk of harm to anyone., 'There is chest pain, a fever or a fit.']
