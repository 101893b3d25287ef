name: Uterine fibroids
lay: Fibroids
aka: [uterine leiomyoma, uterine myoma, leiomyoma of uterus, fibroid uterus, submucosal fibroid]
icd10: D25.9
about: Harmless lumps of muscle have grown in the womb. They can cause heavy periods and press on the bladder.
incidence: {16: 0, 25: 100, 35: 500, 45: 900, 55: 150, 70: 10}
female: 1
risks: {hysterectomy: 0.001, postmenopausal: 0.2, obesity: 1.6, anaemia_history: 2, hypertension: 1.3,
    family_same_problem: 2, blood_disorder_ancestry: 2}
duration: [2mo, 3y]
choices: {onset: [gradual], severity: [moderate, mild]}
opens: [heavy_periods, pelvic_pressure, abdominal_swelling, abdominal_pain, vaginal_bleeding]
findings:
  0.85: [heavy_periods, enlarged_uterus, abdominal_pain_lower, back_pain_lower]
  usual: [painful_sex_deep, lightheaded]
  0.55: [pelvic_pressure]
  common: [painful_periods, fatigue, abdominal_pain, abdominal_pain_cramping, abdominal_pain_lower_middle,
      abdominal_pain_recurrent, vaginal_bleeding_between_periods, low_haemoglobin, low_ferritin, abdominal_pain_dull]
  0.33: [urinary_frequency, bloating, vaginal_bleeding, abdominal_swelling]
  0.25: [vaginal_bleeding_with_tissue]
  occasional: [constipation, back_pain, painful_sex, abdominal_lump, irregular_periods, pallor, symptoms_recurrent,
      abdominal_pain_tender]
  0.1: [infertility, dizziness, nocturia, urinary_urgency, vaginal_bleeding_heavy]
  0.06: [leg_pain, palpitations, early_fullness, pica]
  rare: [breathlessness, incomplete_emptying, weight_gain, general_weakness]
  against: [fever, weight_loss, pregnancy_test_positive]
urgency: soon
lasts: ongoing
resources: [labs, scan]
advice: [Keep a diary of your periods., Ask for a blood test for low iron.]
watch: ['You soak a pad every hour, or feel faint.', 'You get sudden, bad belly pain.']
