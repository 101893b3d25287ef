name: Ovarian cancer
lay: Cancer of the ovary
aka: [ovarian carcinoma, epithelial ovarian cancer, malignant neoplasm of ovary]
icd10: C56.9
about: A growth on an ovary can cause lasting bloating and belly pain. A blood test and a scan can check for it.
incidence: {8: 0, 20: 2, 40: 11, 60: 42, 78: 65}
female: 1
risks: {family_breast_ovarian_cancer: 5, postmenopausal: 1.5, cancer_history: 1.7, family_bowel_cancer: 1.3,
    previous_childbirth: 0.7}
duration: [3w, 9mo]
choices: {onset: [gradual], severity: [moderate, mild]}
opens: [bloating, abdominal_swelling, abdominal_pain, early_fullness, pelvic_pressure, weight_loss, indigestion]
findings:
  0.85: [bloating, bloating_persistent, adnexal_mass]
  usual: [abdominal_pain_lower, back_pain_lower]
  0.6: [abdominal_swelling, abdominal_pain, early_fullness, fatigue, vaginal_bleeding_after_menopause]
  common: [appetite_loss, weight_loss, pelvic_pressure, ascites, abdominal_pain_constant, abdominal_pain_dull]
  0.3: [urinary_frequency, constipation, change_in_bowel_habit]
  occasional: [urinary_urgency, nausea, indigestion, back_pain, abdominal_lump, malaise, general_weakness,
      abdominal_pain_tender, abdominal_pain_all_over]
  0.1: [vaginal_bleeding, breathlessness, weight_gain, painful_sex, diarrhoea, flatulence, low_haemoglobin, belching,
      xray_effusion]
  rare: [leg_swelling, irregular_periods, vomiting, swollen_glands]
  against: [fever, abdominal_pain_eased_by_stool]
urgency: soon
lasts: ongoing
advice: [See a doctor this week and mention any cancer in your family.]
watch: ['You keep vomiting, cannot poo or get short of breath.']
