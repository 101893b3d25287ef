name: Nicotine withdrawal
lay: Withdrawal after stopping smoking
aka: [tobacco withdrawal, smoking cessation symptoms, nicotine dependence]
icd10: F17.203
about: Cravings and bad temper are common after you stop smoking or vaping. They peak in the first week.
incidence: {10: 0, 17: 90, 35: 200, 60: 140, 85: 20}
risks: {smoker: 3, ex_smoker: 3, stopped_drugs: 2, stopped_nicotine: 150}
duration: [1d, 4w]
choices: {onset: [days, hours], severity: [mild, moderate]}
opens: [craving_substance, irritability]
findings:
  0.9: [craving_substance]
  usual: [irritability]
  common: [anxiety, poor_concentration, increased_appetite, insomnia, agitation]
  occasional: [low_mood, headache, weight_gain, cannot_cut_down, constipation, fatigue, mood_swings, cough, on_edge]
  0.1: [tremor, sweating, sore_throat]
  rare: [mouth_ulcers, dizziness, nausea]
  against: [confusion, hallucinations, fever]
urgency: self_care
service: pharmacy
lasts: [2w, 4w]
care: [stop_smoking]
advice: [Ask a pharmacist about help with cravings., 'Keep busy, as each craving passes in minutes.']
watch: [Your mood becomes very low.]
