name: Ovarian cyst
lay: A cyst on the ovary
aka: [functional ovarian cyst, follicular cyst of ovary, corpus luteum cyst, ovarian dermoid cyst,
    benign ovarian tumour]
icd10: N83.209
about: A sac of fluid has formed on an ovary. Most are harmless and go away by themselves.
incidence: {7: 2, 14: 150, 28: 450, 45: 350, 60: 70, 85: 25}
female: 1
risks: {fertility_treatment: 3}
duration: [3d, 4mo]
choices: {onset: [gradual, days], severity: [mild, moderate]}
opens: [abdominal_pain, pelvic_pressure, bloating]
findings:
  0.92: [abdominal_pain, abdominal_pain_lower, adnexal_mass]
  usual: [abdominal_pain_lower_one_side, painful_sex_deep, back_pain_lower]
  0.6: [abdominal_pain_dull]
  common: [bloating, pelvic_pressure, abdominal_pain_recurrent, abdominal_pain_tender]
  0.35: [abdominal_pain_right_lower, abdominal_pain_left_lower]
  occasional: [painful_sex, irregular_periods, painful_periods, back_pain, nausea, urinary_frequency,
      abdominal_swelling, abdominal_pain_constant, abdominal_pain_cramping, abdominal_pain_sharp, symptoms_recurrent,
      abdominal_pain_to_back]
  0.08: [early_fullness, constipation, abdominal_lump, vaginal_bleeding, heavy_periods, missed_period,
      symptoms_mid_cycle, breast_pain]
  0.06: [groin_pain, flank_pain, leg_pain, weight_gain]
  against: [fever, pregnancy_test_positive]
urgency: soon
raises:
  - {when: {any: [abdominal_pain_sudden, vomiting, fainting]}, to: emergency}
  - {when: {any: [fever, missed_period]}, to: today}
lasts: [1mo, 3mo]
resources: [labs, scan]
care: [pain_relief]
advice: [Take a pregnancy test if there is any chance.]
watch: ['The pain is sudden and bad, or you vomit or feel faint.']
