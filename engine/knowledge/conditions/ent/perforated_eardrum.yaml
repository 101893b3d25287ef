name: Tympanic membrane perforation
lay: Burst eardrum
aka: [perforated eardrum, ruptured eardrum, ruptured tympanic membrane, hole in the eardrum]
icd10: H72.90
about: The eardrum has a small tear from a knock, pressure or infection. Most heal by themselves.
incidence: {0: 30, 4: 140, 22: 120, 50: 60, 80: 35}
female: 0.47
risks: {recent_dive: 15, recent_flight: 4, loud_noise_exposure: 4, recent_cold: 2, swimming: 2, ear_poking: 10,
    recurrent_ear_infections: 2}
duration: [1h, 1w]
choices: {onset: [sudden, hours], severity: [moderate, mild]}
opens: [hearing_loss, ear_pain, ear_discharge, injury]
findings:
  always: [eardrum_perforated]
  0.9: [hearing_loss_one_side]
  usual: [hearing_loss, ear_pain, tinnitus_one_side]
  0.6: [ear_discharge, hearing_loss_sudden, injury_direct_blow, ear_discharge_bloody]
  common: [tinnitus, ear_fullness]
  0.3: [injury, ear_pain_severe, head_injury]
  occasional: [dizziness, vertigo, object_in_ear_or_nose, pop_at_onset, ear_popping]
  0.1: [fever, nausea, assault, ear_itch, runny_nose, blocked_nose, headache, face_injury, unsteady]
urgency: today
lasts: [3w, 2mo]
care: [pain_relief]
advice: [Keep the ear dry and put nothing in it.]
watch: ['You feel the room spin, or your face droops.']
