name: Chronic suppurative otitis media
lay: Long-term runny ear
aka: [chronic otitis media, csom, chronic middle ear infection]
icd10: H66.3X9
about: A lasting middle ear infection is draining through a hole in the eardrum.
incidence: {0: 15, 3: 110, 8: 70, 15: 35, 60: 30}
female: 0.48
risks: {crowded_living: 3, swimming: 2, recurrent_ear_infections: 12, recent_cold: 1.6, recent_antibiotics: 2}
duration: [3w, 2y]
choices: {onset: [gradual], severity: [mild, moderate]}
opens: [ear_discharge, hearing_loss]
findings:
  always: [ear_discharge]
  0.9: [eardrum_perforated, ear_discharge_long_lasting]
  usual: [hearing_loss, hearing_loss_one_side, hearing_loss_gradual]
  0.6: [symptoms_recurrent]
  0.3: [hearing_loss_fluctuating]
  occasional: [ear_fullness, tinnitus, frequent_infections, runny_nose, blocked_nose]
  0.1: [ear_pain, ear_itch, ear_discharge_bloody]
  rare: [dizziness, developmental_delay]
  against: [fever, ear_pain_on_touching, ear_pain_severe]
urgency: soon
lasts: [3w, 6mo]
advice: [Keep the ear dry and do not use cotton buds.]
watch: ['You get fever, a bad headache or swelling behind the ear.']
