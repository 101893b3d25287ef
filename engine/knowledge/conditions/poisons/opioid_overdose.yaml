name: Opioid overdose
lay: Overdose of heroin or a strong painkiller
aka: [opiate overdose, heroin overdose, fentanyl overdose, opioid toxicity, opioid intoxication]
icd10: T40.2X1A
about: Too much of an opioid drug slows the breathing until it stops. Naloxone can reverse it for a short time.
incidence: {0: 2, 8: 0.5, 18: 25, 35: 80, 60: 40, 85: 20}
female: 0.36
risks: {opioid_use: 15, injecting_drugs: 40, sedative_use: 2.5, heavy_alcohol: 2, stopped_drugs: 3, novel_drug_use: 3}
duration: [5min, 4h]
choices: {onset: [sudden, hours], severity: [severe]}
opens: [overdose, drowsy, unresponsive, not_breathing, blue_lips]
findings:
  0.92: [overdose_opioid]
  0.9: [slurred_speech, cold_sweat, drowsy]
  0.88: [pinpoint_pupils]
  usual: [hard_to_wake, low_oxygen]
  0.6: [overdose]
  common: [unresponsive, blue_lips, confusion, slow_pulse, pallor]
  occasional: [not_breathing, snoring, vomiting, nausea, low_blood_pressure_reading, cold_hands_feet, breathlessness,
      speech_difficulty, sweating, floppy]
  rare: [suicide_attempt, itching, seizure, low_temperature, constipation, dizziness, fainting, unsteady, mottled_skin]
  against: [large_pupils, agitation, fast_breathing]
urgency: ambulance
lasts: [6h, 3d]
resources: [labs, ecg_xray, injected_drugs]
first_aid: opioid
advice: ['Stay with the person, even if they wake up.']
watch: [Breathing slows or stops.]
