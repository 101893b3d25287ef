name: Adenomyosis
lay: Womb lining growing into the womb wall
aka: [uterine adenomyosis, endometriosis interna, adenomyoma]
icd10: N80.03
about: The womb lining has grown into the muscle of the womb. Periods become heavy and painful.
incidence: {17: 0, 27: 30, 42: 200, 50: 130, 58: 0}
female: 1
risks: {hysterectomy: 0.001, postmenopausal: 0.03, pregnant: 0.05, previous_abdominal_surgery: 1.5,
    previous_childbirth: 2.5, previous_caesarean: 1.5, anaemia_history: 2}
duration: [3mo, 4y]
choices: {onset: [gradual], severity: [moderate, severe]}
opens: [painful_periods, heavy_periods, abdominal_pain, vaginal_bleeding]
findings:
  0.88: [heavy_periods, painful_periods, abdominal_pain_lower, enlarged_uterus, painful_sex_deep, back_pain_lower]
  usual: [abdominal_pain_cramping, abdominal_pain_recurrent, abdominal_pain_lower_middle, lightheaded]
  0.6: [abdominal_pain]
  common: [pelvic_pressure, fatigue, bloating, vaginal_bleeding_between_periods, symptoms_recurrent,
      abdominal_pain_dull, abdominal_pain_to_back]
  0.3: [painful_sex, vaginal_bleeding]
  occasional: [back_pain, abdominal_pain_tender, low_haemoglobin, low_ferritin, irregular_periods,
      symptoms_before_periods, vaginal_bleeding_heavy, vaginal_bleeding_with_tissue]
  0.1: [nausea, general_weakness, abdominal_pain_severe, abdominal_pain_constant, constipation, dizziness]
  rare: [infertility, pallor, urinary_frequency, abdominal_swelling, breathlessness, fainting]
  against: [fever, missed_period, vaginal_discharge]
urgency: soon
lasts: ongoing
care: [pain_relief]
advice: [Keep a diary of your bleeding and pain.]
watch: ['You soak a pad every hour, or feel faint.']
