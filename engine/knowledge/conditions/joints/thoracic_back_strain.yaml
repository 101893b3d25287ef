name: Thoracic back strain
lay: Strained upper back
aka: [upper back strain, rhomboid strain, mechanical thoracic pain, thoracic myofascial pain]
icd10: S29.012A
about: Muscles around the shoulder blades are strained. Lifting or long spells at a desk often cause it.
incidence: {4: 0, 14: 350, 32: 800, 60: 600, 85: 300}
risks: {strenuous_exercise: 3, repetitive_activity: 3, recent_stress: 1.3, long_screen_use: 2,
    awkward_sleep_position: 2}
duration: [1d, 4w]
choices: {onset: [hours, days, sudden], severity: [mild, moderate]}
opens: [back_pain]
findings:
  always: [back_pain]
  0.95: [back_pain_upper]
  usual: [back_pain_worse_movement]
  common: [back_stiffness, pain_worse_with_use, back_pain_after_lifting]
  occasional: [muscle_spasms, neck_pain, shoulder_pain, back_pain_worse_cough, back_pain_sudden, muscle_stiffness,
      symptoms_recurrent, back_pain_worse_sitting]
  0.1: [injury, back_injury, injury_twisting, injury_during_sport, neck_stiffness, symptoms_worse_with_stress]
  against: [fever, breathlessness, weight_loss]
urgency: self_care
raises:
  - {when: {any: [duration >= 4w, back_pain_at_night]}, to: soon}
service: pharmacy
lasts: [1w, 4w]
care: [keep_moving, pain_relief, anti_inflammatory]
advice: [Use warmth and gentle stretches.]
watch: ['You get chest pain, breathlessness or sudden tearing pain.', Your legs get weak.]
