name: Skull fracture
lay: Broken skull
aka: [basal skull fracture, basilar skull fracture, depressed skull fracture, fractured skull]
icd10: S02.91XA
about: A hard blow may have cracked the skull. A scan is needed to check the brain.
incidence: {0: 60, 4: 20, 22: 20, 50: 10, 85: 25}
female: 0.3
risks: {recent_binge_drinking: 3}
requires: [head_injury]
duration: [15min, 2d]
choices: {onset: [sudden], severity: [severe, moderate]}
opens: [injury, headache, clear_fluid_nose_or_ear, head_injury]
findings:
  always: [xray_fracture]
  0.9: [runny_nose_clear, double_vision]
  usual: [headache, bruising, bony_tenderness, hearing_loss_one_side]
  common: [headache_severe, head_injury_knocked_out, vomiting, nausea, drowsy, injury_fall, injury_direct_blow, wound,
      dizziness, scalp_tenderness, head_injury_amnesia]
  0.3: [bruising_around_eye]
  occasional: [confusion, ear_discharge, hearing_loss, swelling_behind_ear, eyelid_swelling, nosebleed,
      injury_high_energy, injury_road_accident, assault, face_injury, skin_lump, ear_discharge_bloody, runny_nose,
      ear_pain, unsteady, memory_loss, bruising_behind_ear, clear_fluid_nose_or_ear]
  rare: [seizure, face_droop, smell_loss, neck_pain, tinnitus, unequal_pupils, vision_change, injury_during_sport,
      irritable_child, crying_excessively, hard_to_wake]
urgency: emergency
raises:
  - {when: {any: [drowsy, confusion, seizure]}, to: ambulance}
lasts: [4w, 3mo]
resources: [scan, specialist]
care: [no_driving]
advice: [Do not press on the injury or plug the ear or nose., Have someone stay with you.]
watch: ['You get sleepy, muddled or have a fit.']
