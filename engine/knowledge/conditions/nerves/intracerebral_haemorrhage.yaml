name: Intracerebral haemorrhage
lay: Stroke from a bleed in the brain
aka: [haemorrhagic stroke, hemorrhagic stroke, intracerebral hemorrhage, intraparenchymal haemorrhage]
icd10: I61.9
about: A blood vessel has burst inside the brain. Every minute counts.
incidence: {0: 1, 25: 2, 48: 15, 68: 60, 85: 180}
female: 0.46
risks: {hypertension: 4, anticoagulant: 6, heavy_alcohol: 2, stimulant_use: 4, previous_stroke: 2, antiplatelet: 1.5,
    smoker: 1.5}
duration: [15min, 12h]
choices: {onset: [sudden], severity: [severe]}
opens: [one_sided_weakness, headache, speech_difficulty, confusion, unresponsive]
findings:
  usual: [one_sided_weakness, headache_severe, high_blood_pressure_reading, seizure_first]
  0.6: [headache, speech_difficulty, slurred_speech, drowsy, very_high_blood_pressure]
  common: [vomiting, nausea, face_droop, confusion, getting_worse_quickly, one_sided_numbness, limb_weakness,
      arm_weakness, leg_weakness, hard_to_wake]
  occasional: [headache_thunderclap, unresponsive, unsteady, unsteady_sudden, vision_change, dizziness,
      word_finding_difficulty, numbness, headache_one_sided, vertigo, cannot_stand, vision_loss, double_vision,
      general_weakness]
  0.1: [seizure, unequal_pupils, neck_stiffness, fainting, agitation, difficulty_swallowing, slow_pulse,
      brisk_reflexes, urinary_incontinence]
  against: [neuro_symptoms_resolved]
urgency: ambulance
lasts: [1mo, 1y]
resources: [labs, scan, injected_drugs, specialist]
first_aid: stroke
advice: [Note when it began., 'Give no food, drink or aspirin.']
watch: [They stop responding or stop breathing normally.]
