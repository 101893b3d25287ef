name: Lead poisoning
lay: Lead in the body
aka: [plumbism, lead toxicity, saturnism, chronic lead exposure]
icd10: T56.0X1A
about: Lead from old paint, pipes, work or some remedies has built up in the body. A blood test can find it.
incidence: {0: 3, 2: 22, 8: 4, 35: 3, 85: 0.5}
female: 0.35
risks: {lead_or_metal_exposure: 200, herbal_supplement_use: 3}
duration: [2w, 1y]
choices: {onset: [gradual], severity: [moderate, mild]}
opens: [abdominal_pain, fatigue, irritability, constipation, developmental_delay]
findings:
  usual: [fatigue, abdominal_pain, abdominal_pain_cramping, irritability, low_haemoglobin]
  common: [constipation, headache, poor_concentration, appetite_loss, pallor, abdominal_pain_recurrent]
  0.4: [wrist_drop]
  occasional: [memory_loss, nausea, vomiting, joint_pain, body_aches, numbness, taste_change, weight_loss, insomnia,
      low_mood, foot_drop, limb_weakness, general_weakness, high_blood_pressure_reading, personality_change,
      irritable_child]
  rare: [seizure, hearing_loss, low_libido, tremor, pica, developmental_delay, hyperactivity, poor_growth,
      mood_swings, raised_creatinine, chemical_exposure]
  against: [fever]
urgency: soon
raises:
  - {when: {any: [drowsy, vomiting_persistent, unsteady]}, to: emergency}
service: poisons
lasts: [1mo, 1y]
resources: [labs]
advice: ['Keep away from the source, and wash hands before eating.', Others at home may need a test too.]
watch: ['There is confusion, repeated vomiting or a fit.']
