name: Hypopituitarism
lay: Underactive pituitary gland
aka: [panhypopituitarism, Sheehan syndrome, pituitary insufficiency]
icd10: E23.0
about: The gland that controls other hormones is making too little. The missing hormones can be replaced.
incidence: {0: 0.5, 25: 2, 60: 4}
female: 0.52
risks: {past_head_injury: 5, radiation_exposure: 8, postpartum: 6, previous_childbirth: 1.5}
duration: [2mo, 3y]
choices: {onset: [gradual], severity: [moderate]}
opens: [fatigue, periods_absent, low_libido]
findings:
  0.9: [fatigue]
  usual: [low_libido, general_weakness]
  0.5: [periods_absent]
  common: [cold_intolerance, erectile_dysfunction, dizziness, lightheaded, lightheaded_on_standing, hair_loss,
      hair_loss_body, pallor, dry_skin]
  occasional: [headache, weight_gain, weight_loss, infertility, constipation, low_mood, low_sodium, vision_change,
      appetite_loss, low_blood_pressure_reading, nausea, irregular_periods, poor_concentration, muscle_wasting,
      vision_loss, vision_loss_side, vaginal_dryness, missed_period, blurred_vision, vision_loss_gradual]
  rare: [poor_growth, delayed_puberty, polyuria, low_blood_sugar, thirst, small_testicles]
  against: [skin_darkening]
urgency: soon
raises:
  - {when: {any: [vomiting, fainting]}, to: emergency}
lasts: ongoing
resources: [labs, scan]
advice: [Ask for morning hormone blood tests.]
watch: ['You vomit, faint or become confused.']
