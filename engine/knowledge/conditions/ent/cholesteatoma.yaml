name: Cholesteatoma
lay: Skin growth in the middle ear
aka: [middle ear cholesteatoma, attic cholesteatoma, aural keratoma]
icd10: H71.90
about: Trapped skin is growing behind the eardrum. It causes smelly discharge and hearing loss.
incidence: {1: 0, 8: 8, 15: 10, 35: 13, 80: 9}
female: 0.42
risks: {recurrent_ear_infections: 10, recent_antibiotics: 2.5}
duration: [6w, 3y]
choices: {onset: [gradual], severity: [mild, moderate]}
opens: [ear_discharge, hearing_loss]
findings:
  0.9: [hearing_loss_one_side, hearing_loss_gradual, tinnitus_one_side, ear_discharge_long_lasting]
  0.8: [ear_discharge]
  usual: [hearing_loss]
  0.6: [symptoms_recurrent, eardrum_perforated]
  0.5: [vertigo]
  common: [ear_fullness]
  0.3: [tinnitus, frequent_infections, eardrum_dull, ear_pain]
  occasional: [dizziness]
  0.1: [headache, unsteady, ear_discharge_bloody, ear_itch, taste_change]
  rare: [face_droop]
  against: [fever, ear_pain_on_touching]
urgency: soon
lasts: [2mo, 1y]
advice: [Keep the ear dry until it is checked.]
watch: ['You get spinning, a bad headache, fever or a drooping face.']
