name: Traumatic intracranial haemorrhage
lay: Bleeding inside the skull after an injury
aka: [subdural haematoma, subdural hematoma, extradural haematoma, epidural hematoma, traumatic brain bleed]
icd10: S06.369A
about: A knock has caused bleeding that presses on the brain. It can show within hours, or weeks later in older people.
incidence: {0: 25, 5: 8, 20: 22, 45: 18, 68: 50, 88: 200}
female: 0.38
risks: {anticoagulant: 5, antiplatelet: 1.8, heavy_alcohol: 3, bleeding_disorder: 6, frailty: 2,
    recent_binge_drinking: 2, past_head_injury: 3}
duration: [30min, 7d]
choices: {onset: [hours, sudden, days], severity: [severe, moderate]}
opens: [head_injury, headache, confusion, drowsy]
findings:
  0.93: [head_injury]
  0.92: [injury]
  usual: [headache, headache_progressive, slurred_speech]
  0.6: [confusion, drowsy, injury_fall, headache_severe]
  common: [vomiting, nausea, head_injury_knocked_out, head_injury_amnesia, getting_worse_quickly, unsteady, bruising,
      injury_direct_blow]
  0.3: [dizziness, hard_to_wake, one_sided_weakness, vomiting_persistent, memory_loss]
  occasional: [speech_difficulty, unequal_pupils, personality_change, vision_change, injury_high_energy,
      injury_road_accident, wound, agitation, fatigue, high_blood_pressure_reading, confusion_fluctuating,
      limb_weakness, headache_one_sided, headache_worse_lying_or_morning, poor_concentration, general_weakness,
      reduced_mobility, daytime_sleepiness, scalp_tenderness, skin_lump]
  0.1: [seizure, unresponsive, fixed_pupil, slow_pulse, recurrent_falls, neck_pain, assault, injury_during_sport,
      fainting, face_injury, irritability, clumsiness, xray_fracture]
  rare: [clear_fluid_nose_or_ear, face_droop, papilloedema, one_sided_numbness, photophobia, urinary_incontinence]
  against: [fever]
varies:
  - when: age < 2y
    findings:
      common: [irritable_child, poor_feeding, less_responsive_child]
      occasional: [bulging_fontanelle, floppy]
urgency: ambulance
lasts: [2w, 6mo]
resources: [labs, scan, specialist, procedure]
first_aid: keep_still
advice: ['Keep still, and do not eat or drink.', Tell the crew about any blood-thinning medicine.]
watch: [You become hard to wake or have a fit.]
