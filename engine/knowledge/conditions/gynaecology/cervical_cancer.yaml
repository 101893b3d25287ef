name: Cervical cancer
lay: Cancer of the cervix
aka: [carcinoma of the cervix, cervical carcinoma, squamous cell carcinoma of cervix]
icd10: C53.9
about: A growth on the neck of the womb can cause unusual bleeding. Found early, it can often be cured.
incidence: {17: 0, 25: 6, 34: 20, 50: 16, 80: 12}
female: 1
risks: {smoker: 2.2, previous_sti: 2.5, hiv: 6, new_sexual_partner: 1.5, hysterectomy: 0.05,
    cervical_screening_missed: 5, oestrogen_use: 1.4}
duration: [3w, 9mo]
choices: {onset: [gradual], severity: [mild, moderate]}
opens: [vaginal_bleeding, vaginal_discharge, painful_sex]
findings:
  0.9: [vaginal_bleeding, abdominal_pain_lower, back_pain_lower]
  usual: [vaginal_bleeding_after_sex, painful_sex_deep]
  0.6: [vaginal_bleeding_between_periods, vaginal_discharge, vaginal_discharge_foul, vaginal_bleeding_light]
  common: [vaginal_bleeding_painless, abdominal_pain_dull, abdominal_pain_constant]
  0.35: [painful_sex, abdominal_pain, fatigue]
  occasional: [weight_loss, back_pain, heavy_periods, irregular_periods, pelvic_pressure, appetite_loss,
      low_haemoglobin, pallor, symptoms_recurrent]
  0.15: [vaginal_discharge_fishy]
  0.12: [vaginal_bleeding_heavy]
  0.08: [general_weakness, leg_pain, dysuria, malaise]
  rare: [leg_swelling, blood_in_urine, urinary_frequency, flank_pain, constipation]
varies:
  - when: postmenopausal
    findings:
      always: [vaginal_bleeding_after_menopause]
      rare: [vaginal_bleeding_between_periods]
urgency: soon
lasts: ongoing
advice: ['Ask for an examination this week, even if your last smear was normal.']
watch: ['The bleeding is heavy, or you feel faint.']
