name: Rib fracture
lay: Broken or bruised rib
aka: [fractured rib, cracked rib, rib contusion, chest wall contusion, broken ribs]
icd10: S22.39XA
about: A rib is cracked or bruised, usually from a fall or blow. It hurts to breathe deeply, cough or turn.
incidence: {2: 2, 15: 70, 35: 200, 60: 280, 85: 600}
female: 0.42
risks: {osteoporosis_history: 2.5, frailty: 2, heavy_alcohol: 2}
duration: [1h, 2w]
choices: {onset: [sudden], severity: [moderate, severe]}
opens: [chest_pain, injury, chest_injury]
findings:
  always: [chest_pain]
  0.92: [injury, chest_injury, chest_pain_tender, chest_pain_worse_movement]
  0.9: [back_pain_upper]
  0.8: [chest_pain_one_sided, chest_pain_pleuritic]
  usual: [chest_pain_sharp, bony_tenderness, cough_dry]
  0.6: [injury_fall]
  common: [bruising, injury_direct_blow, xray_fracture, chest_pain_sudden]
  occasional: [breathlessness, chest_pain_severe, chest_pain_worse_lying, injury_during_sport, injury_road_accident,
      pop_at_onset, insomnia, cough, back_pain, chest_pain_at_night, pain_worse_with_use, chest_pain_at_rest,
      chest_pain_over_15_minutes]
  rare: [flank_pain, assault, fast_breathing, back_injury, injury_crush, chest_tightness, abdominal_pain,
      chest_pain_central, chest_pain_dull]
  against: [fever, chest_pain_pressure]
urgency: today
raises:
  - {when: {any: [breathlessness, abdominal_pain, shoulder_tip_pain, anticoagulant]}, to: emergency}
lasts: [3w, 8w]
resources: [ecg_xray]
care: [pain_relief]
advice: ['Take ten slow, deep breaths each hour.', 'Hold a pillow to your chest to cough, and do not strap it.']
watch: [You get short of breath or cough up blood., You get a fever or belly pain.]
