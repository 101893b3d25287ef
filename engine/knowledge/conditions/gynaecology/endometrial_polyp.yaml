name: Endometrial polyp
lay: A polyp in the womb
aka: [uterine polyp, polyp of corpus uteri, womb polyp]
icd10: N84.0
about: A small growth on the womb lining bleeds from time to time. Most are harmless and easy to remove.
incidence: {17: 0, 28: 50, 45: 220, 58: 130, 80: 40}
female: 1
risks: {hysterectomy: 0.001, obesity: 1.8, hypertension: 1.4, oestrogen_use: 1.3, pregnant: 0.05,
    fertility_treatment: 1.5}
duration: [1w, 9mo]
choices: {onset: [gradual, days], severity: [mild, moderate]}
opens: [vaginal_bleeding, irregular_periods, heavy_periods]
findings:
  0.9: [vaginal_bleeding]
  usual: [vaginal_bleeding_light, vaginal_bleeding_between_periods, vaginal_bleeding_painless]
  common: [heavy_periods, irregular_periods, symptoms_recurrent, abdominal_pain_lower, abdominal_pain_cramping]
  occasional: [vaginal_bleeding_after_sex]
  0.1: [infertility, vaginal_discharge, painful_periods, low_haemoglobin, abdominal_pain]
  0.08: [fatigue, low_ferritin]
  against: [fever, weight_loss, pregnancy_test_positive]
varies:
  - when: postmenopausal
    findings:
      always: [vaginal_bleeding_after_menopause]
      rare: [vaginal_bleeding_between_periods, heavy_periods, irregular_periods]
urgency: soon
lasts: [1mo, 6mo]
advice: [Note the days on which you bleed.]
watch: ['You soak a pad every hour, or feel faint.']
