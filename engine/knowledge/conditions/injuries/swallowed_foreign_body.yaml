name: Swallowed foreign body
lay: Swallowed object
aka: [foreign body ingestion, coin ingestion, ingested foreign body, oesophageal foreign body]
icd10: T18.9XXA
about: Most small, smooth objects pass by themselves. Sharp, long or stuck ones need to be taken out.
incidence: {0: 60, 1.5: 420, 5: 220, 12: 25, 40: 10, 85: 18}
requires: [swallowed_object]
duration: [10min, 1d]
choices: {onset: [sudden], severity: [mild, moderate]}
opens: [swallowed_object]
findings:
  common: [no_symptoms, well_between_symptoms]
  occasional: [drooling, painful_swallowing, difficulty_swallowing, lump_in_throat_feeling, sore_throat, vomiting,
      cough]
  0.1: [chest_pain, abdominal_pain, poor_feeding]
  rare: [neck_pain, food_stuck_now, crying_excessively, nausea, choking, irritable_child, appetite_loss, anxiety,
      injury]
  against: [swallowed_battery_or_magnet, fever, stridor, wheeze]
urgency: today
raises:
  - {when: {any: [drooling, difficulty_swallowing, vomiting, chest_pain, abdominal_pain, cough]}, to: emergency}
lasts: [1d, 2w]
resources: [ecg_xray]
advice:
  - Do not try to cause vomiting.
  - Go to hospital now if it was sharp, long, a water bead, a battery or a magnet.
watch: ['There is drooling, pain or noisy breathing.']
