name: Non-fatal drowning
lay: Water in the lungs after going under
aka: [submersion injury, near-drowning, water aspiration, drowning]
icd10: T75.1XXA
about: Water has been breathed into the lungs. Breathing can get worse over the next few hours.
incidence: {0: 5, 2: 14, 8: 3, 20: 3, 70: 1.5}
female: 0.3
risks: {swimming: 30, epilepsy_history: 5, recent_binge_drinking: 3}
requires: [near_drowning]
duration: [5min, 8h]
choices: {onset: [sudden], severity: [severe, moderate]}
opens: [near_drowning, cough, breathlessness]
findings:
  usual: [cough, breathlessness]
  common: [fast_breathing, vomiting, low_oxygen, crackles, fatigue]
  0.4: [sputum_frothy_pink]
  occasional: [blue_lips, drowsy, confusion, chest_pain, wheeze, chills, low_temperature, unresponsive, fast_pulse,
      pallor, cold_exposure, cough_productive, chest_tightness, nausea, breathlessness_at_rest, breathlessness_severe,
      choking, irritable_child, hard_to_wake, xray_consolidation, injury]
  rare: [not_breathing, seizure, fever, head_injury]
urgency: ambulance
lasts: [1d, 2w]
resources: [ecg_xray, labs, specialist]
first_aid: recovery_position
advice: [Keep the person warm., 'If they are not breathing, give five rescue breaths and start CPR.']
watch: [Breathing gets faster or they get sleepy.]
