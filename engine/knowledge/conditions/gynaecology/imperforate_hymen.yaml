name: Imperforate hymen
lay: Period blood that cannot get out
aka: [haematocolpos, hematocolpos, cryptomenorrhoea]
icd10: Q52.3
about: A thin layer of skin closes the vagina. Period blood builds up behind it and causes monthly pain.
incidence: {8: 0, 13: 8, 16: 5, 22: 0}
female: 1
duration: [3d, 1y]
choices: {onset: [gradual, days], severity: [moderate, severe]}
opens: [periods_absent, abdominal_pain, abdominal_lump]
findings:
  always: [periods_absent]
  usual: [abdominal_pain, abdominal_pain_lower, abdominal_pain_lower_middle, abdominal_pain_recurrent,
      abdominal_pain_cramping]
  common: [pelvic_pressure, abdominal_lump, vaginal_bulge]
  occasional: [back_pain, back_pain_lower, constipation, urinary_retention, abdominal_swelling, urinary_frequency,
      dysuria, perineal_pain]
  rare: [nausea]
  against: [vaginal_bleeding, fever, heavy_periods]
urgency: today
lasts: [1w, 4w]
resources: [scan, specialist]
advice: [Note the dates of the pain.]
watch: [You cannot pass urine or get a fever.]
