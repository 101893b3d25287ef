name: Foreign body in the ear
lay: Object stuck in the ear
aka: [aural foreign body, ear canal foreign body, insect in the ear]
icd10: T16.9XXA
about: Something is stuck in the ear canal.
incidence: {0: 5, 2: 130, 5: 260, 10: 90, 20: 35, 80: 30}
female: 0.46
risks: {ear_poking: 8}
duration: [30min, 5d]
choices: {onset: [sudden], severity: [mild, moderate]}
opens: [object_in_ear_or_nose, ear_pain, ear_fullness]
findings:
  0.9: [object_in_ear_or_nose, hearing_loss_one_side]
  0.6: [ear_pain]
  common: [ear_fullness]
  0.3: [hearing_loss]
  occasional: [ear_discharge, ear_itch, tinnitus, ear_pulling, ear_discharge_bloody]
  0.1: [irritable_child, ear_pain_on_touching, crying_excessively]
  rare: [dizziness, cough]
  against: [fever]
urgency: today
lasts: [1h, 3d]
resources: [procedure]
advice: [Do not try to dig it out., 'If it could be a battery, go to an emergency department now.']
watch: ['There is bleeding, strong pain or dizziness.']
