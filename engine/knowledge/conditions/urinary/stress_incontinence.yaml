name: Stress urinary incontinence
lay: Leaking urine on coughing or exercise
aka: [stress incontinence, SUI, pelvic floor weakness, urethral sphincter incompetence]
icd10: N39.3
about: The muscles that hold urine in are weak. A cough, laugh or jump makes it leak.
incidence: {10: 0, 22: 100, 40: 500, 60: 600, 85: 550}
female: 0.93
risks: {previous_childbirth: 4, postpartum: 4, pregnant: 3, obesity: 2, postmenopausal: 1.5, hysterectomy: 1.6,
    prostate_history: 4, smoker: 1.3, copd_history: 1.5, running_or_jumping_sport: 1.5}
duration: [6w, 4y]
choices: {onset: [gradual], severity: [mild, moderate]}
opens: [urinary_incontinence]
findings:
  always: [urinary_incontinence, urinary_incontinence_stress]
  0.14: [urinary_frequency, pelvic_pressure, urinary_urgency, urinary_incontinence_urge, cough]
  0.07: [vaginal_bulge, constipation, vaginal_dryness, nocturia, sneezing]
  rare: [incomplete_emptying, anxiety, bowel_incontinence]
  against: [dysuria, fever, blood_in_urine, urinary_incontinence_new_unaware]
urgency: soon
lasts: [3mo, 1y]
advice: [Do pelvic floor exercises every day for three months.]
watch: ['It stings, you see blood, or you go numb between the legs.']
