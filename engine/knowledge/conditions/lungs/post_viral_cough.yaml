name: Post-viral cough
lay: Lingering cough after a cold
aka: [post-infectious cough, postinfectious cough, subacute cough]
icd10: R05.2
about: The airways stay sensitive for a few weeks after a virus. The cough fades by itself.
incidence: {0: 300, 4: 1100, 20: 800, 70: 800}
female: 0.57
risks: {recent_cold: 20, recent_covid: 4, recent_sore_throat: 2.5}
duration: [10d, 8w]
choices: {onset: [days, gradual], severity: [mild]}
opens: [cough]
findings:
  always: [cough]
  usual: [cough_dry]
  common: [cough_over_3_weeks, cough_at_night, sputum_clear, cough_with_exercise_or_cold]
  0.4: [cough_fits]
  occasional: [itchy_throat, throat_clearing, postnasal_drip, cough_productive, fatigue, irritant_triggered,
      cough_then_vomit, cough_worse_lying, well_between_symptoms, runny_nose]
  0.1: [cough_whoop]
  rare: [hoarse_voice, chest_pain, insomnia, sore_throat, wheeze, chest_tightness, blocked_nose]
  against: [fever, breathlessness, weight_loss, coughing_blood]
urgency: self_care
lasts: [3w, 8w]
care: [cough_care]
advice: [Warm drinks may help. Book a visit if it lasts over three weeks.]
watch: ['You get a fever, breathlessness or cough blood.']
