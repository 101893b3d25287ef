name: Tricyclic antidepressant overdose
lay: Overdose of an older antidepressant
aka: [TCA overdose, amitriptyline overdose, tricyclic toxicity, antidepressant overdose]
icd10: T43.011A
about: These pills can cause fits and a dangerous heartbeat. A person can go from awake to very ill in minutes.
incidence: {0: 0.5, 2: 2, 8: 0.3, 20: 14, 45: 12, 85: 3}
female: 0.62
risks: {antidepressant_use: 15, depression_history: 5, previous_self_harm: 6}
duration: [20min, 6h]
choices: {onset: [hours, sudden], severity: [severe]}
opens: [overdose, drowsy, confusion, seizure]
findings:
  0.93: [overdose, overdose_antidepressant]
  0.9: [blurred_vision, slurred_speech]
  usual: [drowsy, fast_pulse, dry_mouth, large_pupils, suicide_attempt, ecg_other_arrhythmia]
  common: [confusion, low_mood, low_blood_pressure_reading, ecg_long_qt, vision_change]
  occasional: [palpitations, seizure, agitation, facial_flushing, dry_skin, urinary_retention, hard_to_wake,
      dizziness, suicidal_thoughts, unresponsive, unsteady, hopelessness, self_harm, nausea, brisk_reflexes,
      metabolic_acidosis]
  rare: [fever, hallucinations, vomiting, muscle_twitching, speech_difficulty, fainting, low_oxygen]
urgency: ambulance
lasts: [1d, 5d]
resources: [labs, ecg_xray, iv_fluids, injected_drugs, specialist]
first_aid: poisoning
advice: ['Stay with the person, even if they seem well.']
watch: [They have a fit or stop responding.]
