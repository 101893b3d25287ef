name: Overdose of another or unknown medicine
lay: Overdose of a medicine
aka: [drug overdose, mixed overdose, medication overdose, polypharmacy overdose]
icd10: T50.901A
about: The harm depends on the medicine and the amount. Some, such as heart and diabetes tablets, act only after hours.
incidence: {0: 15, 2: 150, 7: 8, 16: 130, 25: 110, 50: 70, 80: 40}
female: 0.58
risks: {previous_self_harm: 6, depression_history: 3, recent_stress: 2}
requires: [overdose]
duration: [15min, 12h]
choices: {onset: [sudden, hours], severity: [mild, moderate, severe]}
opens: [overdose]
findings:
  common: [nausea, overdose_at_once, suicide_attempt, suicidal_thoughts, low_mood]
  0.3: [vomiting, drowsy, dizziness, no_symptoms, malaise]
  occasional: [abdominal_pain, anxiety, fast_pulse, hopelessness, self_harm]
  0.1: [confusion, palpitations, sweating, headache, tremor, pallor, low_blood_pressure_reading]
  rare: [fainting, seizure, hard_to_wake, low_blood_sugar, agitation]
  against: [overdose_paracetamol, overdose_opioid, overdose_sedative, overdose_aspirin, overdose_iron]
varies:
  - when: age < 10y
    findings:
      against: [low_mood, suicide_attempt, suicidal_thoughts, self_harm, hopelessness]
urgency: emergency
raises:
  - {when: {any: [drowsy, confusion, fainting]}, to: ambulance}
service: poisons
lasts: [6h, 3d]
resources: [labs, ecg_xray]
care: [no_driving]
first_aid: poisoning
advice:
  - Go now even if you feel well, and take the packets with you.
  - Note how much was taken and when.
  - Do not make yourself sick.
watch: ['You become sleepy, faint or confused.', You feel that you may harm yourself.]
