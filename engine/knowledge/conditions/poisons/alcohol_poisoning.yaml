name: Acute alcohol poisoning
lay: Alcohol poisoning
aka: [acute alcohol intoxication, ethanol toxicity, alcohol overdose, severe drunkenness]
icd10: T51.0X1A
about: So much alcohol has been drunk that the brain is slowing down. The person could choke or stop breathing.
incidence: {0: 0.5, 10: 1, 17: 220, 24: 240, 50: 130, 85: 15}
female: 0.38
risks: {recent_binge_drinking: 150, heavy_alcohol: 4}
duration: [30min, 8h]
choices: {onset: [hours], severity: [severe]}
opens: [vomiting, drowsy, confusion, unresponsive]
findings:
  0.9: [slurred_speech, cold_sweat, injury_fall]
  usual: [drowsy, vomiting, confusion, unsteady, speech_difficulty]
  common: [hard_to_wake, nausea, pallor]
  occasional: [unresponsive, memory_loss, dizziness, clumsiness, agitation, low_temperature, vomiting_persistent,
      nystagmus, sweating, injury, lightheaded, facial_flushing, fast_pulse, cold_hands_feet, headache,
      low_blood_pressure_reading, personality_change]
  rare: [blue_lips, seizure, low_blood_sugar, urinary_incontinence, snoring, fainting, abdominal_pain, vision_change,
      overdose, head_injury, not_breathing, low_oxygen]
  against: [fever]
urgency: ambulance
lasts: [6h, 2d]
resources: [labs, iv_fluids]
first_aid: recovery_position
advice: [Keep the person warm and on their side., Never leave them to sleep it off.]
watch: [Breathing slows or they cannot be woken.]
