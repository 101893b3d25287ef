name: Accidental hypothermia
lay: Dangerously cold body
aka: [hypothermia, cold exposure illness, immersion hypothermia]
icd10: T68.XXXA
about: The body has got too cold to work well. Shivering may stop as it gets worse.
incidence: {0: 5, 5: 0.7, 25: 3, 60: 7, 88: 55}
female: 0.42
risks: {frailty: 4, heavy_alcohol: 5, recent_binge_drinking: 5, dementia_history: 3, outdoor_exposure: 3,
    thyroid_history: 1.5, underweight: 2, sedative_use: 2, immobility: 2}
duration: [30min, 1d]
choices: {onset: [hours], severity: [severe, moderate]}
opens: [cold_exposure, low_temperature, confusion, chills, drowsy, speech_difficulty]
findings:
  0.9: [cold_exposure, low_temperature, slurred_speech, injury_fall]
  usual: [chills, cold_hands_feet, pallor, confusion, drowsy]
  common: [clumsiness, unsteady, fatigue, slow_pulse, general_weakness, rigors, speech_difficulty]
  occasional: [blue_lips, numbness, muscle_stiffness, tremor, hard_to_wake, slow_movement, low_blood_pressure_reading,
      ecg_other_arrhythmia, injury, poor_concentration, memory_loss, cold_intolerance, malaise, agitation]
  rare: [unresponsive, near_drowning, poor_feeding, mottled_skin, frozen_skin, low_blood_sugar, floppy, fast_breathing]
  against: [fever]
urgency: ambulance
lasts: [1d, 1w]
resources: [labs, ecg_xray, iv_fluids]
first_aid: warm_up
advice: ['Move the person gently, and give no alcohol.']
watch: [They stop responding or breathing.]
