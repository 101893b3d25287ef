name: Upper airway cough syndrome
lay: Cough from a dripping nose
aka: [postnasal drip syndrome, post-nasal drip cough, UACS]
icd10: R09.82
about: Mucus drips from the back of the nose and tickles the throat. This keeps a cough going.
incidence: {1: 30, 6: 300, 35: 450, 80: 350}
female: 0.57
risks: {hay_fever_history: 3.5, recent_cold: 2}
duration: [2w, 1y]
choices:
  onset: [gradual]
  severity: [mild]
opens: [cough, postnasal_drip, throat_clearing]
findings:
  always: [cough]
  usual: [postnasal_drip, throat_clearing, cough_over_3_weeks]
  common: [cough_at_night, blocked_nose, runny_nose, cough_dry, itchy_throat, sputum_clear, cough_worse_lying]
  occasional: [cough_productive, sneezing, hoarse_voice, sore_throat, lump_in_throat_feeling, bad_breath, allergy_triggered,
    symptoms_seasonal]
  rare: [facial_pain, headache]
  against: [fever, breathlessness, weight_loss]
urgency: self_care
lasts: [2w, 3mo]
care: [blocked_nose_care]
advice: [Try salt-water nose rinses. Ask a pharmacist about a nose spray.]
watch: ['You cough blood, lose weight or get breathless.']
