name: Non-allergic rhinitis
lay: Sensitive runny nose
aka: [vasomotor rhinitis, rhinitis medicamentosa, idiopathic rhinitis, gustatory rhinitis]
icd10: J30.0
about: The nose lining reacts to things like cold air or smells. Overusing unblocking sprays can also cause it.
incidence: {3: 0, 12: 120, 35: 550, 80: 650}
female: 0.62
risks: {decongestant_spray_use: 25, pregnant: 2.5, smoker: 1.5}
duration: [3w, 3y]
choices: {onset: [gradual], severity: [mild, moderate]}
opens: [blocked_nose, runny_nose, postnasal_drip]
findings:
  0.9: [runny_nose_clear]
  usual: [blocked_nose, runny_nose, facial_pain_cheeks_forehead]
  0.6: [irritant_triggered, blocked_nose_over_3_months]
  common: [postnasal_drip, symptoms_recurrent]
  0.3: [sneezing, throat_clearing]
  occasional: [smell_loss, cough, headache, snoring]
  0.1: [facial_pain, ear_fullness, fatigue, insomnia, watery_eyes, mouth_breathing, sore_throat]
  against: [itchy_eyes, itchy_nose, fever]
urgency: self_care
raises:
  - {when: severity = severe, to: soon}
service: pharmacy
lasts: ongoing
advice: [Avoid your triggers and try a salt-water rinse., Ask a pharmacist how to stop unblocking sprays.]
watch: [One side stays blocked or bleeds.]
