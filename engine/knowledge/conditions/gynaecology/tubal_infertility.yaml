name: Tubal factor infertility
lay: Trouble conceiving from blocked tubes
aka: [blocked fallopian tubes, tubal occlusion, hydrosalpinx, female infertility]
icd10: N97.1
about: The tubes that carry eggs to the womb are blocked, often by past infection or surgery.
incidence: {16: 0, 25: 50, 34: 130, 44: 25, 50: 0}
female: 1
risks: {previous_sti: 6, previous_ectopic: 8, previous_abdominal_surgery: 2.5, smoker: 1.5, hysterectomy: 0.01}
duration: [1y, 5y]
choices: {onset: [gradual], severity: [mild]}
opens: [infertility]
findings:
  always: [infertility]
  occasional: [abdominal_pain, abdominal_pain_lower, abdominal_pain_dull, abdominal_pain_recurrent, painful_periods,
      painful_sex, painful_sex_deep]
  rare: [vaginal_discharge, pelvic_pressure, low_mood, anxiety, adnexal_mass]
  against: [periods_absent, irregular_periods, excess_hair, hot_flushes]
urgency: soon
lasts: ongoing
resources: [scan]
advice: ['Book a visit together with your partner, if you have one.']
watch: [You have a positive pregnancy test with belly pain or bleeding.]
