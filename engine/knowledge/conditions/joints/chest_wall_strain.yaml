name: Chest wall muscle strain
lay: Pulled chest muscle
aka: [chest wall strain, intercostal muscle strain, pectoral strain, rib muscle strain]
icd10: S29.011A
about: A muscle over or between the ribs is strained. Lifting, twisting or hard coughing can cause it.
incidence: {4: 0, 15: 300, 32: 500, 60: 350, 85: 180}
female: 0.42
risks: {strenuous_exercise: 10, repetitive_activity: 3, recent_cold: 1.5}
duration: [6h, 2w]
choices: {onset: [sudden, hours], severity: [mild, moderate]}
opens: [chest_pain]
findings:
  always: [chest_pain]
  0.9: [back_pain_upper]
  0.85: [chest_pain_worse_movement]
  usual: [chest_pain_one_sided, chest_pain_tender, chest_pain_sharp]
  common: [chest_pain_pleuritic, pain_worse_with_use]
  occasional: [injury, injury_twisting, injury_during_sport, chest_pain_sudden, cough, muscle_spasms, back_pain,
      chest_pain_dull, chest_pain_central, injury_sudden_stretch, chest_injury, chest_pain_worse_lying]
  0.1: [muscle_stiffness, bony_tenderness]
  rare: [shoulder_pain, chest_tightness, flank_pain, bruising]
  against: [fever, breathlessness, cold_sweat, chest_pain_pressure, chest_pain_to_arm_or_jaw]
urgency: self_care
raises:
  - {when: duration >= 3w, to: soon}
service: pharmacy
lasts: [1w, 6w]
resources: [ecg_xray]
care: [pain_relief, anti_inflammatory]
advice: ['Avoid heavy lifting, and take some deep breaths each hour.']
watch: ['You become breathless, sweaty or faint.', The pain turns heavy or spreads.]
