name: Abdominal wall muscle strain
lay: Pulled belly muscle
aka: [abdominal muscle strain, pulled abdominal muscle, rectus abdominis strain, abdominal wall pain]
icd10: S39.011A
about: A muscle in the belly wall has been overstretched. It hurts when you sit up, twist or cough.
incidence: {3: 0, 14: 180, 30: 260, 60: 120, 85: 50}
female: 0.42
risks: {strenuous_exercise: 12, repetitive_activity: 3, running_or_jumping_sport: 2}
duration: [6h, 2w]
choices: {onset: [sudden, hours], severity: [mild, moderate]}
opens: [abdominal_pain]
findings:
  always: [abdominal_pain]
  0.85: [abdominal_pain_on_tensing, abdominal_pain_worse_movement]
  0.55: [abdominal_pain_tender, pain_worse_with_use]
  0.4: [abdominal_pain_sharp]
  0.3: [abdominal_pain_dull, abdominal_pain_lower, abdominal_pain_sudden, injury, injury_during_sport,
      injury_twisting, injury_sudden_stretch]
  occasional: [abdominal_pain_during_exercise]
  0.15: [abdominal_pain_central, abdominal_pain_upper_middle, abdominal_pain_right_upper, abdominal_pain_left_upper,
      abdominal_pain_right_lower, abdominal_pain_left_lower, abdominal_pain_lower_one_side, abdominal_pain_constant]
  0.08: [cough, muscle_spasms, groin_pain, bruising, flank_pain, body_aches]
  rare: [pop_at_onset, back_pain, abdominal_pain_recurrent, abdominal_pain_cramping]
  against: [fever, vomiting, nausea, diarrhoea, appetite_loss, abdominal_pain_after_meals,
      abdominal_pain_eased_by_stool, dysuria, blood_in_stool]
urgency: self_care
raises:
  - {when: duration >= 3w, to: soon}
lasts: [1w, 5w]
care: [pain_relief]
advice: ['Rest from lifting and sport, then build up slowly.']
watch: ['You get a fever, vomit or find a lump.', The pain is bad even when you lie still.]
