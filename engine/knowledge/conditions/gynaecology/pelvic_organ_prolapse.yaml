name: Pelvic organ prolapse
lay: Prolapse of the womb or vagina
aka: [uterine prolapse, cystocele, rectocele, vaginal prolapse, uterovaginal prolapse]
icd10: N81.9
about: Weak pelvic muscles have let the womb, bladder or bowel sag into the vagina. It is not dangerous.
incidence: {17: 0, 30: 70, 48: 250, 68: 650, 88: 600}
female: 1
risks: {postmenopausal: 1.8, obesity: 1.7, hysterectomy: 1.8, postpartum: 6, connective_tissue_disorder: 3,
    previous_childbirth: 5, previous_uti: 1.4}
duration: [2w, 3y]
choices: {onset: [gradual], severity: [mild, moderate]}
opens: [vaginal_bulge, pelvic_pressure, vulval_lump, urinary_incontinence, incomplete_emptying]
findings:
  0.88: [vaginal_bulge, pelvic_pressure, back_pain_lower]
  usual: [urinary_incontinence_stress, abdominal_pain_lower, abdominal_pain_dull]
  common: [urinary_incontinence, incomplete_emptying, straining, urinary_incontinence_urge]
  0.3: [urinary_frequency, back_pain, constipation, vulval_lump]
  occasional: [painful_sex, urinary_urgency, weak_stream, pain_worse_with_use]
  0.08: [tenesmus, vaginal_discharge, vaginal_bleeding, vulval_soreness, abdominal_pain, nocturia, vaginal_dryness,
      bowel_incontinence]
  0.06: [perineal_pain, groin_pain, dysuria]
  0.02: [urinary_retention]
  against: [fever]
urgency: soon
lasts: ongoing
care: [fibre]
advice: [Do pelvic floor exercises each day., Avoid heavy lifting and straining.]
watch: ['You cannot pass urine, or the bulge bleeds.']
