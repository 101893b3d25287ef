name: Deviated nasal septum
lay: Crooked wall inside the nose
aka: [deviated septum, septal deviation, nasal septal deviation]
icd10: J34.2
about: The wall between the nostrils is bent, so one side is narrow.
incidence: {4: 0, 15: 80, 30: 130, 60: 60, 85: 15}
female: 0.38
risks: {decongestant_spray_use: 2}
duration: [2mo, 10y]
choices: {onset: [gradual], severity: [mild, moderate]}
opens: [blocked_nose, snoring]
findings:
  always: [blocked_nose, nose_injury]
  0.9: [blocked_nose_over_3_months]
  usual: [blocked_nose_one_side]
  common: [snoring, nosebleed_recurrent, nose_misshapen, mouth_breathing]
  occasional: [nosebleed, dry_mouth, postnasal_drip, headache, injury, nasal_crusting]
  0.1: [facial_pain, smell_loss, insomnia, runny_nose, unrefreshing_sleep, frequent_infections]
  against: [fever, itchy_nose, sneezing]
urgency: soon
lasts: ongoing
advice: [A salt-water spray may help.]
watch: [The blockage grows quickly or keeps bleeding.]
