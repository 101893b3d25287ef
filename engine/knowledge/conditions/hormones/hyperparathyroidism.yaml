name: Primary hyperparathyroidism
lay: High calcium from a neck gland
aka: [hyperparathyroidism, hypercalcaemia, parathyroid adenoma, hypercalcemia]
icd10: E21.0
about: A small neck gland is pushing calcium too high. This affects bones, kidneys, gut and mood.
incidence: {10: 0, 30: 5, 55: 40, 78: 80}
female: 0.73
risks: {kidney_stone_history: 6, osteoporosis_history: 3, lithium: 5, diuretic: 1.6}
duration: [1mo, 2y]
choices: {onset: [gradual], severity: [mild, moderate]}
opens: [fatigue, constipation, bone_pain, thirst, abdominal_pain]
findings:
  always: [high_calcium]
  usual: [fatigue]
  common: [constipation, thirst, polyuria, bone_pain, low_mood, general_weakness, poor_concentration]
  occasional: [abdominal_pain, nausea, appetite_loss, nocturia, body_aches, joint_pain, flank_pain, memory_loss,
      urinary_frequency, raised_alkaline_phosphatase, back_pain, no_symptoms, irritability, dry_mouth,
      high_blood_pressure_reading]
  0.08: [itching]
  rare: [confusion, vomiting, weight_loss, blood_in_urine, anxiety, insomnia, heartburn, headache, muscle_cramps,
      limb_weakness, proximal_weakness, palpitations, raised_creatinine, hip_pain, leg_pain, neck_lump]
  against: [fever]
urgency: soon
raises:
  - {when: confusion, to: emergency}
  - {when: vomiting, to: today}
lasts: ongoing
resources: [labs, ecg_xray]
advice: [Drink plenty of water. Ask before taking calcium tablets.]
watch: [You keep vomiting or become confused.]
