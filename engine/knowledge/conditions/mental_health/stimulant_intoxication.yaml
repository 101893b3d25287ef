name: Stimulant intoxication
lay: Bad reaction to cocaine, speed or ecstasy
aka: [cocaine intoxication, amphetamine toxicity, methamphetamine intoxication, MDMA toxicity,
    sympathomimetic toxidrome]
icd10: F15.929
about: A stimulant drug is overworking the heart and brain. It can cause overheating, fits or a heart attack.
incidence: {11: 0, 17: 30, 26: 80, 45: 35, 70: 2}
female: 0.3
risks: {stimulant_use: 300, injecting_drugs: 3, recent_binge_drinking: 2, novel_drug_use: 20}
duration: [20min, 1d]
choices: {onset: [sudden, hours], severity: [severe, moderate]}
opens: [agitation, palpitations, chest_pain, anxiety]
findings:
  0.9: [paranoia]
  usual: [agitation, fast_pulse, palpitations, large_pupils, sweating]
  0.6: [anxiety]
  common: [high_blood_pressure_reading, insomnia, tremor, chest_pain_central, chest_pain_pressure]
  0.3: [chest_pain, delusions]
  occasional: [fever, hallucinations, elevated_mood, headache, teeth_grinding, dry_mouth, breathlessness, nausea,
      confusion, chest_tightness, racing_thoughts, palpitations_ongoing, fast_breathing, irritability, overdose,
      raised_ck, hyperactivity, panic_attacks, on_edge, reckless_behaviour, appetite_loss, dizziness]
  0.1: [jaw_stiffness, facial_flushing]
  rare: [seizure, vomiting, muscle_twitching, nosebleed]
  against: [pinpoint_pupils, slow_pulse]
urgency: emergency
raises:
  - {when: {any: [chest_pain, fever, confusion]}, to: ambulance}
service: poisons
lasts: [4h, 2d]
resources: [labs, ecg_xray, iv_fluids, injected_drugs]
care: [no_driving]
first_aid: poisoning
advice: [Stay somewhere cool and calm with someone., Tell staff what was taken.]
watch: ['There is chest pain, a fit or very hot skin.']
