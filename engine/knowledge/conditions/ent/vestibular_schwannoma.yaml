name: Vestibular schwannoma
lay: Growth on the hearing nerve
aka: [acoustic neuroma, acoustic schwannoma, cerebellopontine angle tumour]
icd10: D33.3
about: A slow growth, not a cancer, is pressing on the nerve for hearing and balance.
incidence: {10: 0, 30: 1.2, 55: 6, 70: 9, 88: 5}
female: 0.52
duration: [3mo, 6y]
choices: {onset: [gradual], severity: [mild, moderate]}
opens: [hearing_loss, tinnitus, unsteady]
findings:
  always: [hearing_loss, hearing_loss_one_side]
  0.9: [hearing_loss_gradual, tinnitus_one_side, numbness_face]
  usual: [tinnitus]
  common: [unsteady, dizziness, hearing_loss_in_noise]
  0.3: [ear_fullness, vertigo]
  occasional: [numbness, headache]
  0.1: [clumsiness, nystagmus, hearing_loss_sudden, recurrent_falls, ear_pain]
  rare: [face_droop, facial_pain, taste_change, nausea]
  against: [fever, ear_discharge]
urgency: soon
lasts: ongoing
advice: ['Ask for a hearing test, and say it is one-sided.']
watch: ['Hearing drops suddenly, or you get bad headaches or double vision.']
