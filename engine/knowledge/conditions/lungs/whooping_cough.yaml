name: Pertussis
lay: Whooping cough
aka: [Bordetella pertussis infection, hundred-day cough, pertussis infection]
icd10: A37.90
about: This catching infection causes long fits of coughing for weeks. It is dangerous for babies.
incidence: {0: 140, 3: 50, 12: 70, 30: 25, 75: 15}
female: 0.54
risks: {unvaccinated: 8, sick_contact: 3, recent_cold: 3, nursery_or_school: 1.4}
duration: [1w, 7w]
choices: {onset: [days, gradual], severity: [moderate, severe, mild]}
opens: [cough]
findings:
  always: [cough]
  0.9: [cough_fits]
  usual: [cough_dry, cough_at_night]
  0.65: [cough_whoop]
  0.55: [cough_then_vomit]
  common: [cough_over_3_weeks, runny_nose, vomiting, fatigue]
  occasional: [fever, sneezing, breathlessness, insomnia, facial_flushing, raised_white_cells, watery_eyes,
      well_between_symptoms, chest_pain, sore_throat, cough_productive, sputum_clear, blocked_nose, malaise,
      breathlessness_episodic]
  rare: [red_eye, red_eye_bright_patch, blue_lips, fainting, baby_stopped_breathing_episode, poor_feeding,
      urinary_incontinence, hoarse_voice, headache, nosebleed, sweating]
  against: [high_fever, wheeze]
varies:
  - when: age >= 12y
    findings:
      0.35: [cough_whoop]
      0.45: [cough_then_vomit]
  - when: age < 6mo
    findings:
      common: [baby_stopped_breathing_episode, poor_feeding]
      occasional: [cough_whoop, blue_lips]
urgency: today
raises:
  - {when: {any: [baby_stopped_breathing_episode, age < 6mo]}, to: emergency}
lasts: [6w, 3mo]
resources: [labs]
care: [fluids, hygiene]
advice: ['Phone ahead, and keep away from babies and pregnant women.']
watch: ['The lips turn blue, or breathing pauses.']
