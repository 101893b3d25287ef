name: Atrophic rhinitis
lay: A dry, crusted nose
aka: [ozaena, rhinitis sicca, chronic dry rhinitis]
icd10: J31.0
about: The lining of the nose has become thin and dry. Crusts form and may smell.
incidence: {8: 0.3, 35: 2, 75: 6}
female: 0.62
risks: {radiation_exposure: 4, dust_or_asbestos_work: 2, decongestant_spray_use: 2}
duration: [3mo, 5y]
choices: {onset: [gradual], severity: [mild, moderate]}
opens: [nasal_crusting, blocked_nose, smell_loss]
findings:
  always: [nasal_crusting]
  usual: [blocked_nose, blocked_nose_over_3_months]
  common: [smell_loss, bad_breath, nosebleed, nosebleed_recurrent]
  occasional: [runny_nose, runny_nose_thick_coloured, postnasal_drip, headache, facial_pain]
  rare: [sore_throat, taste_change, mouth_breathing, dry_mouth, nose_misshapen]
  against: [sneezing, fever, itchy_nose]
urgency: soon
lasts: ongoing
advice: [Rinse the nose with salt water and do not pick it.]
watch: [You get facial swelling or a nosebleed that will not stop.]
