name: Endometrial hyperplasia
lay: A thickened womb lining
aka: [atypical endometrial hyperplasia, thickened endometrium, endometrial intraepithelial neoplasia]
icd10: N85.00
about: The lining of the womb has grown too thick. It needs a test, as it can turn into cancer.
incidence: {18: 0, 35: 12, 52: 70, 65: 40, 85: 15}
female: 1
risks: {obesity: 4, polycystic_ovary_history: 4, oestrogen_use: 2.5, diabetes: 2, postmenopausal: 1.5,
    hysterectomy: 0.01}
duration: [2w, 1y]
choices: {onset: [gradual], severity: [mild, moderate]}
opens: [vaginal_bleeding, heavy_periods, irregular_periods]
findings:
  usual: [vaginal_bleeding, vaginal_bleeding_painless]
  common: [vaginal_bleeding_between_periods, vaginal_bleeding_after_menopause, vaginal_bleeding_light, heavy_periods,
      irregular_periods]
  occasional: [fatigue, low_haemoglobin, symptoms_recurrent, vaginal_bleeding_after_sex]
  rare: [vaginal_bleeding_heavy, pallor, dizziness, pelvic_pressure, abdominal_pain, abdominal_pain_lower,
      abdominal_pain_cramping, enlarged_uterus, vaginal_discharge]
  against: [fever, weight_loss]
urgency: soon
lasts: [3mo, 1y]
resources: [labs, scan]
advice: [Keep a diary of the bleeding.]
watch: [You soak a pad each hour or feel faint.]
