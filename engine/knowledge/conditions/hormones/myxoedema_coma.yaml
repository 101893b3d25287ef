name: Myxoedema coma
lay: Underactive thyroid crisis
aka: [myxedema coma, myxoedema crisis, decompensated hypothyroidism]
icd10: E03.5
about: Thyroid hormone is so low that the body is cold and slowing down.
incidence: {20: 0, 50: 0.1, 80: 1.2}
female: 0.8
risks: {thyroid_history: 30, stopped_medicine: 10, sedative_use: 2, previous_neck_surgery: 5, lithium: 3}
duration: [1d, 3w]
choices: {onset: [days, gradual], severity: [severe]}
opens: [drowsy, confusion, low_temperature]
findings:
  always: [high_tsh]
  usual: [drowsy, confusion, low_temperature, slow_pulse, cold_intolerance, fatigue, dry_skin]
  common: [hard_to_wake, face_swelling, weight_gain, constipation, low_blood_pressure_reading, low_sodium,
      general_weakness]
  occasional: [leg_swelling, hoarse_voice, hair_loss, cold_exposure, eyelid_swelling, unresponsive, breathlessness,
      low_blood_sugar, pallor, slow_movement, cold_hands_feet, low_oxygen, puffy_eyes_both, general_swelling]
  rare: [seizure, medicine_run_out, goitre]
  against: [fever, fast_pulse]
urgency: ambulance
lasts: [1w, 4w]
resources: [labs, ecg_xray, iv_fluids, injected_drugs, specialist]
advice: [Wrap the person in blankets. Do not use direct heat.]
watch: [They stop breathing normally.]
