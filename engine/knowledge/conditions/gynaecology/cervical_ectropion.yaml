name: Cervical ectropion
lay: A harmless raw patch on the cervix
aka: [cervical erosion, cervical ectopy, cervical eversion]
icd10: N86
about: Soft cells from inside the cervix lie on its surface and bleed easily. It is harmless, but needs a check.
incidence: {12: 0, 22: 350, 33: 250, 46: 50, 58: 0}
female: 1
risks: {oestrogen_use: 4, pregnant: 3, hysterectomy: 0.01, postmenopausal: 0.05}
duration: [3d, 9mo]
choices: {onset: [gradual, days], severity: [mild]}
opens: [vaginal_bleeding, vaginal_discharge]
findings:
  0.88: [vaginal_bleeding, vaginal_bleeding_after_sex, vaginal_bleeding_light]
  usual: [vaginal_bleeding_painless]
  common: [vaginal_discharge, symptoms_recurrent]
  0.3: [vaginal_bleeding_between_periods]
  0.1: [painful_sex]
  0.05: [irregular_periods]
  0.03: [genital_itch]
  against: [fever, abdominal_pain, weight_loss, vaginal_discharge_foul, vaginal_bleeding_heavy, vulval_soreness,
      missed_period]
urgency: soon
raises:
  - {when: pregnant, to: today}
lasts: [1mo, 1y]
advice: [Ask for an examination and a test for infections.]
watch: ['The bleeding is heavy, or you have pain or a fever.']
