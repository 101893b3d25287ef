name: Uterine rupture
lay: A tear in the womb
aka: [ruptured uterus, caesarean scar rupture, rupture of the gravid uterus]
icd10: O71.1
about: The wall of the womb has torn, usually at an old scar during labour. Mother and baby need surgery at once.
incidence: {14: 0, 22: 1, 33: 4, 42: 1.5, 50: 0}
female: 1
risks: {previous_caesarean: 40, pregnancy_over_37_weeks: 3, previous_childbirth: 3}
requires: [pregnant, pregnancy_over_20_weeks]
duration: [10min, 6h]
choices: {onset: [sudden], severity: [severe]}
opens: [abdominal_pain, contractions, vaginal_bleeding, reduced_fetal_movement]
findings:
  always: [abdominal_pain]
  usual: [abdominal_pain_severe, abdominal_pain_sudden, abdominal_pain_constant, abdominal_pain_lower,
      abdominal_pain_tender, contractions, fast_pulse]
  common: [vaginal_bleeding, reduced_fetal_movement, dizziness, lightheaded, pallor, low_blood_pressure_reading,
      abdominal_pain_sharp, contractions_regular]
  occasional: [shoulder_tip_pain, sweating, cold_sweat, fainting, waters_broken, vaginal_bleeding_heavy, nausea,
      anxiety]
  rare: [blood_in_urine, vomiting]
  against: [fever]
urgency: ambulance
service: maternity
lasts: [2w, 2mo]
resources: [labs, scan, iv_fluids, specialist, procedure]
first_aid: shock
advice: [Lie on your left side and do not eat or drink.]
watch: [The person becomes hard to wake.]
