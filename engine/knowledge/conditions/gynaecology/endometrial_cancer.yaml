name: Endometrial cancer
lay: Cancer of the womb
aka: [uterine cancer, endometrial carcinoma, endometrial adenocarcinoma, womb cancer]
icd10: C54.1
about: A growth in the womb lining causes bleeding, most often after the menopause. Found early, it can often be cured.
incidence: {22: 0, 38: 6, 50: 35, 65: 100, 85: 75}
female: 1
risks: {postmenopausal: 3, obesity: 3.5, diabetes: 2, hypertension: 1.4, family_bowel_cancer: 1.7, oestrogen_use: 1.3,
    hysterectomy: 0.001, polycystic_ovary_history: 3, previous_childbirth: 0.6, family_breast_ovarian_cancer: 1.3,
    cancer_history: 1.7}
duration: [1w, 6mo]
choices: {onset: [gradual, days], severity: [mild, moderate]}
opens: [vaginal_bleeding, vaginal_discharge]
findings:
  0.95: [vaginal_bleeding]
  0.85: [vaginal_bleeding_after_menopause, abdominal_pain_lower]
  usual: [vaginal_bleeding_painless]
  0.6: [vaginal_bleeding_light]
  common: [abdominal_pain_cramping, abdominal_pain_dull]
  0.3: [vaginal_discharge_foul, vaginal_discharge]
  occasional: [abdominal_pain, fatigue, pelvic_pressure, enlarged_uterus, low_haemoglobin, symptoms_recurrent]
  0.1: [weight_loss, bloating, vaginal_bleeding_between_periods, vaginal_bleeding_after_sex]
  0.06: [pallor, abdominal_swelling, urinary_frequency]
  rare: [heavy_periods, irregular_periods, painful_sex, blood_in_urine, appetite_loss, back_pain,
      vaginal_bleeding_heavy]
  against: [fever]
varies:
  - when: age < 50y
    findings:
      usual: [vaginal_bleeding_between_periods, heavy_periods, irregular_periods]
      rare: [vaginal_bleeding_after_menopause]
urgency: soon
lasts: ongoing
resources: [labs, scan]
advice: ['See a doctor this week, even if you bled only once.']
watch: ['The bleeding is heavy, or you feel faint.']
