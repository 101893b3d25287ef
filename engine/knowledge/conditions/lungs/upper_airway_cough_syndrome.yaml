name: Upper airway cough syndrome
lay: Cough from a dripping nose
aka: [postnasal drip syndrome, post-nasal drip cough, UACS]
icd10: R09.82
about: Mucus drips from the back of the nose and tickles the throat. This keeps a cough going.
incidence: {1: 30, 6: 300, 35: 450, 80: 350}
female: 0.57
risks: {hay_fever_history: 3.5, recent_cold: 2, atopy: 1.5}
duration: [2w, 1y]
choices: {onset: [gradual], severity: [mild]}
opens: [cough, postnasal_drip, throat_clearing]
findings:
  always: [cough]
  usual: [postnasal_drip, throat_clearing, cough_over_3_weeks]
  common: [cough_at_night, blocked_nose, runny_nose, cough_dry, itchy_throat, sputum_clear, cough_worse_lying]
  occasional: [cough_productive, sneezing, hoarse_voice, sore_throat, lump_in_throat_feeling, bad_breath,
      allergy_triggered, symptoms_seasonal, cough_fits, cough_then_vomit, runny_nose_clear, runny_nose_thick_coloured,
      blocked_nose_over_3_months, itchy_nose, irritant_triggered, symptoms_recurrent]
  rare: [facial_pain, headache, cough_whoop, smell_loss, mouth_breathing, ear_fullness]
  against: [fever, breathlessness, weight_loss]
urgency: self_care
raises:
  - {when: duration > 8w, to: soon}
lasts: [2w, 3mo]
care: [blocked_nose_care]
advice: [Try salt-water nose rinses. Ask a pharmacist about a nose spray.]
watch: ['You cough blood, lose weight or get breathless.']
