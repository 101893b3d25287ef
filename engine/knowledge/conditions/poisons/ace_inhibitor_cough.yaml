name: ACE inhibitor cough
lay: Cough from a blood pressure medicine
aka: [ACE inhibitor-induced cough, lisinopril cough, ramipril cough, drug-induced cough]
icd10: T46.4X5A
about: Some blood pressure tablets cause a dry, tickly cough. It fades once a doctor changes the tablet.
incidence: {15: 0, 35: 40, 60: 300, 85: 300}
female: 0.64
risks: {new_medicine: 6, hypertension: 1.5}
requires: [ace_inhibitor]
duration: [1w, 6mo]
choices: {onset: [gradual, days], severity: [mild, moderate]}
opens: [cough]
findings:
  always: [cough, cough_dry]
  usual: [cough_over_3_weeks]
  common: [cough_at_night, itchy_throat]
  occasional: [throat_clearing, cough_fits, insomnia, cough_worse_lying]
  rare: [hoarse_voice, sore_throat, taste_change, fatigue, lump_in_throat_feeling, urinary_incontinence]
  against: [fever, cough_productive, breathlessness, wheeze, weight_loss, runny_nose, coughing_blood, heartburn,
      postnasal_drip]
urgency: soon
lasts: [1w, 3mo]
advice: [Keep taking the tablets until you have talked to your doctor.]
watch: ['Your lips or tongue swell, or you get short of breath.']
