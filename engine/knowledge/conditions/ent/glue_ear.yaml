name: Otitis media with effusion
lay: Glue ear
aka: [serous otitis media, secretory otitis media, middle ear effusion]
icd10: H65.90
about: Sticky fluid behind the eardrum is dulling hearing. It often clears within three months.
incidence: {0: 600, 2: 3000, 5: 3000, 9: 600, 16: 100, 70: 80}
female: 0.46
risks: {recent_cold: 3, nursery_or_school: 1.8, hay_fever_history: 1.6, recurrent_ear_infections: 5}
duration: [1w, 6mo]
choices: {onset: [gradual, days], severity: [mild]}
opens: [hearing_loss, ear_fullness]
findings:
  0.9: [hearing_loss, eardrum_dull]
  0.6: [ear_fullness, hearing_loss_gradual]
  0.3: [hearing_loss_one_side, blocked_nose, ear_popping, hearing_loss_fluctuating]
  occasional: [ear_pain, developmental_delay, poor_concentration, ear_pulling, snoring, runny_nose,
      symptoms_recurrent, tinnitus, mouth_breathing, hearing_loss_in_noise]
  0.1: [irritability, unsteady, clumsiness, frequent_infections, irritable_child, insomnia, cough]
  rare: [social_withdrawal, dizziness]
  against: [fever, ear_pain_severe, ear_discharge]
urgency: soon
lasts: [4w, 3mo]
advice: [Ask for a hearing test., Speak clearly and face to face.]
watch: ['There is strong ear pain, fever or discharge.']
