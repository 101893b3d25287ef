name: Anticholinergic toxicity
lay: Poisoning that makes you hot, dry and muddled
aka: [anticholinergic syndrome, anticholinergic toxidrome, diphenhydramine overdose, jimsonweed poisoning,
    atropine poisoning]
icd10: T44.3X1A
about: Some allergy, sleep and bladder medicines, and some plants, block the nerves that make sweat and spit.
incidence: {0: 1, 2: 5, 9: 1, 17: 9, 45: 3, 85: 10}
risks: {anticholinergic_use: 30, new_medicine: 4, antipsychotic_use: 2, antidepressant_use: 2}
duration: [1h, 2d]
choices: {onset: [hours], severity: [severe, moderate]}
opens: [confusion, agitation, overdose, hallucinations, dry_mouth]
findings:
  0.9: [blurred_vision, slurred_speech, abdominal_pain_lower]
  0.88: [dry_mouth, confusion, large_pupils, fast_pulse]
  usual: [facial_flushing, dry_skin, agitation, vision_change]
  common: [fever, urinary_retention, hallucinations, seeing_things, overdose]
  occasional: [drowsy, palpitations, constipation, thirst, unsteady, swallowed_poison, photophobia, dizziness,
      speech_difficulty, disorganised_behaviour, high_fever, high_blood_pressure_reading, dry_eyes, reduced_urine,
      memory_loss, bowel_sounds_abnormal, palpable_bladder]
  rare: [seizure, muscle_twitching, abdominal_pain, nausea, vomiting, tremor, suicide_attempt]
  against: [sweating, pinpoint_pupils, diarrhoea]
urgency: emergency
raises:
  - {when: {any: [high_fever, drowsy, overdose]}, to: ambulance}
service: poisons
lasts: [1d, 4d]
resources: [labs, ecg_xray, iv_fluids, injected_drugs]
first_aid: poisoning
advice: ['Keep the person cool, and stay with them.']
watch: [They get very hot or have a fit.]
