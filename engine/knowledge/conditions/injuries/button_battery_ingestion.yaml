name: Button battery or magnet ingestion
lay: Swallowed battery or magnet
aka: [button battery ingestion, disc battery ingestion, magnet ingestion, coin cell ingestion, swallowed magnet]
icd10: T18.198A
about: A button battery can burn through the food pipe in two hours. Magnets can tear the bowel.
incidence: {0: 4, 1.5: 25, 5: 10, 12: 1, 40: 0.2, 85: 1}
duration: [10min, 2d]
choices: {onset: [sudden], severity: [mild, moderate]}
opens: [swallowed_object, drooling, swallowed_battery_or_magnet]
findings:
  0.9: [swallowed_object, swallowed_battery_or_magnet]
  0.3: [drooling, vomiting, poor_feeding, no_symptoms]
  occasional: [difficulty_swallowing, painful_swallowing, cough, chest_pain, abdominal_pain, irritable_child,
      crying_excessively, sore_throat, appetite_loss, well_between_symptoms]
  rare: [fever, vomiting_blood, black_stool, stridor, hoarse_voice, wheeze, choking, nausea, neck_pain,
      lump_in_throat_feeling, drooling_cannot_swallow_saliva]
urgency: emergency
lasts: [1d, 4w]
resources: [ecg_xray, specialist, procedure]
advice: ['Go now, even if all seems well.', Do not try to cause vomiting., Take the packet with you.]
watch: ['There is blood in the vomit, or breathing gets hard.']
