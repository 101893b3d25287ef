name: Sedative overdose
lay: Overdose of sleeping or calming pills
aka: [benzodiazepine overdose, sleeping pill overdose, benzodiazepine toxicity, hypnotic poisoning]
icd10: T42.4X1A
about: Too many calming or sleeping pills cause deep sleep and can slow breathing. Alcohol makes it worse.
incidence: {0: 2, 2: 10, 8: 1, 20: 50, 45: 45, 85: 18}
female: 0.6
risks: {sedative_use: 15, depression_history: 4, anxiety_history: 2, previous_self_harm: 6, recent_binge_drinking: 3}
duration: [20min, 8h]
choices: {onset: [hours, sudden], severity: [severe, moderate]}
opens: [overdose, drowsy, confusion, unresponsive]
findings:
  0.92: [drowsy, overdose, overdose_sedative]
  0.9: [slurred_speech, injury_fall]
  usual: [unsteady, blurred_vision, speech_difficulty]
  common: [confusion, hard_to_wake, suicide_attempt, low_mood]
  occasional: [dizziness, memory_loss, general_weakness, suicidal_thoughts, unresponsive, clumsiness, nystagmus,
      low_blood_pressure_reading, double_vision, vision_change, fatigue, daytime_sleepiness, hopelessness, self_harm,
      poor_concentration]
  rare: [vomiting, low_oxygen, injury, snoring, slow_pulse, swallowed_poison, nausea, low_temperature]
  against: [pinpoint_pupils, fever]
urgency: ambulance
lasts: [12h, 3d]
resources: [labs, ecg_xray, specialist]
first_aid: recovery_position
advice: ['Stay with the person, and keep the packets for the crew.']
watch: [Breathing slows or they cannot be woken.]
