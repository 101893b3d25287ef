name: Asherman syndrome
lay: Scars inside the womb
aka: [intrauterine adhesions, Asherman's syndrome, uterine synechiae]
icd10: N85.6
about: Scar tissue has formed inside the womb, often after a procedure. Periods become light or stop.
incidence: {16: 0, 32: 6, 44: 3, 54: 0}
female: 1
risks: {recent_surgery: 8, previous_childbirth: 3, previous_caesarean: 3, postpartum: 2, hysterectomy: 0.01}
duration: [3mo, 2y]
choices: {onset: [gradual], severity: [mild]}
opens: [periods_absent, infertility, missed_period]
findings:
  usual: [periods_absent, infertility, abdominal_pain_cramping, abdominal_pain_recurrent]
  common: [missed_period, irregular_periods, abdominal_pain_lower]
  occasional: [abdominal_pain, painful_periods, pelvic_pressure]
  rare: [vaginal_bleeding, vaginal_bleeding_light, painful_sex]
  against: [hot_flushes, heavy_periods, pregnancy_test_positive, nipple_discharge]
urgency: soon
lasts: [2mo, 1y]
resources: [scan]
advice: [Do a pregnancy test and tell the doctor about any womb surgery.]
watch: [You get a fever or severe belly pain.]
