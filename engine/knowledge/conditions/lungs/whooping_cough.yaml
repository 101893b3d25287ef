name: Pertussis
lay: Whooping cough
aka: [Bordetella pertussis infection, hundred-day cough, pertussis infection]
icd10: A37.90
about: This catching infection causes long fits of coughing for weeks. It is dangerous for babies.
incidence: {0: 140, 3: 50, 12: 70, 30: 25, 75: 15}
female: 0.54
risks: {unvaccinated: 8, sick_contact: 3, recent_cold: 3}
duration: [1w, 7w]
choices:
  onset: [days, gradual]
  severity: [moderate]
opens: [cough]
findings:
  always: [cough, cough_fits]
  usual: [cough_dry, cough_at_night, cough_whoop]
  common: [cough_then_vomit, cough_over_3_weeks, runny_nose, vomiting, fatigue]
  occasional: [fever, sneezing, breathlessness, insomnia, facial_flushing, raised_white_cells, watery_eyes, well_between_symptoms,
    chest_pain, sore_throat]
  rare: [red_eye, red_eye_bright_patch, blue_lips, fainting, baby_stopped_breathing_episode, poor_feeding]
  against: [high_fever, wheeze]
urgency: today
raises:
- {when: baby_stopped_breathing_episode, to: emergency}
lasts: [6w, 3mo]
resources: [labs]
care: [fluids, hygiene]
advice: ['Phone ahead, and keep away from babies and pregnant women.']
watch: ['The lips turn blue, or breathing pauses.']
