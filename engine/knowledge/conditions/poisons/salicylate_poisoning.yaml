name: Salicylate poisoning
lay: Aspirin poisoning
aka: [aspirin overdose, salicylate toxicity, salicylism, aspirin toxicity]
icd10: T39.011A
about: Too much aspirin makes the blood acid. It causes ringing ears, sickness and fast breathing.
incidence: {0: 1, 2: 5, 8: 0.5, 17: 14, 40: 5, 85: 5}
female: 0.62
risks: {antiplatelet: 3, nsaid_use: 3, frequent_painkillers: 5, previous_self_harm: 6, depression_history: 3}
duration: [1h, 2d]
choices: {onset: [hours], severity: [severe, moderate]}
opens: [overdose, tinnitus, vomiting, fast_breathing, confusion]
findings:
  0.85: [overdose, overdose_aspirin]
  usual: [tinnitus, nausea, vomiting, fast_breathing, metabolic_acidosis]
  common: [sweating, dizziness, fast_pulse, abdominal_pain, abdominal_pain_upper_middle, suicide_attempt]
  occasional: [confusion, agitation, fever, hearing_loss, breathlessness, drowsy, headache, low_mood, vertigo,
      lightheaded, malaise, facial_flushing, suicidal_thoughts, palpitations, anxiety]
  rare: [seizure, vomiting_blood, thirst, hallucinations, low_potassium, swallowed_poison]
urgency: emergency
raises:
  - {when: {any: [confusion, drowsy, fast_breathing]}, to: ambulance}
service: poisons
lasts: [1d, 5d]
resources: [labs, ecg_xray, iv_fluids, specialist]
first_aid: poisoning
advice: ['Go now, even if you feel well.']
watch: ['You get muddled, sleepy or have a fit.']
