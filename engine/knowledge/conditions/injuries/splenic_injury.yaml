name: Splenic injury
lay: Torn spleen
aka: [splenic rupture, ruptured spleen, splenic laceration, blunt abdominal trauma]
icd10: S36.00XA
about: The spleen, under the left ribs, may be torn and bleeding inside. This can show hours or days after a blow.
incidence: {1: 1, 10: 8, 20: 14, 50: 5, 85: 4}
female: 0.3
risks: {anticoagulant: 2}
duration: [30min, 2d]
choices: {onset: [sudden, hours], severity: [severe, moderate]}
opens: [abdominal_pain, injury, shoulder_tip_pain, abdominal_injury]
findings:
  always: [abdominal_pain]
  0.92: [injury, abdominal_injury]
  0.9: [lightheaded, cold_sweat]
  usual: [abdominal_pain_left_upper, abdominal_pain_tender, abdominal_pain_constant, fast_pulse, abdominal_guarding]
  common: [abdominal_pain_severe, abdominal_pain_to_shoulder, shoulder_tip_pain, pallor, injury_direct_blow,
      injury_road_accident, nausea, bruising, low_haemoglobin, abdominal_pain_worse_movement,
      low_blood_pressure_reading, dizziness]
  occasional: [shoulder_pain, fainting, vomiting, injury_during_sport, injury_fall, injury_high_energy, chest_injury,
      chest_pain, abdominal_swelling, rigid_abdomen, general_weakness, flank_pain, breathlessness,
      abdominal_pain_sharp, abdominal_pain_dull, sweating, abdominal_pain_all_over, abdominal_pain_sudden,
      lightheaded_on_standing, rebound_tenderness, fast_breathing]
  rare: [confusion, thirst, assault, fatigue, back_pain]
urgency: ambulance
lasts: [4w, 3mo]
resources: [labs, scan, iv_fluids, specialist]
first_aid: shock
advice: ['Lie still, and do not eat or drink.']
watch: [You faint or turn cold and clammy.]
