name: Vocal cord nodules
lay: Voice strain lumps
aka: [singer's nodules, vocal fold nodules, vocal nodules, vocal cord polyp]
icd10: J38.2
about: Heavy voice use has made small, harmless thickenings on the vocal cords.
incidence: {2: 0, 7: 60, 15: 35, 30: 80, 55: 45, 80: 8}
female: 0.68
risks: {smoker: 1.5, reflux_history: 1.6, voice_overuse: 25}
duration: [3w, 2y]
choices: {onset: [gradual], severity: [mild, moderate]}
opens: [hoarse_voice]
findings:
  always: [hoarse_voice]
  0.9: [hoarse_voice_over_3_weeks]
  common: [throat_clearing]
  0.3: [symptoms_recurrent]
  occasional: [sore_throat, lump_in_throat_feeling]
  0.1: [neck_pain, cough, itchy_throat]
  rare: [dry_mouth, postnasal_drip]
  against: [fever, weight_loss, difficulty_swallowing, neck_lump, coughing_blood]
urgency: soon
lasts: [6w, 6mo]
advice: [Rest your voice and avoid shouting or whispering.]
watch: [Breathing or swallowing becomes hard.]
