name: Testicular cancer
lay: Cancer of the testicle
aka: [testicular tumour, seminoma, testicular germ cell tumour, testicular teratoma]
icd10: C62.90
about: A growth has formed in a testicle, usually as a firm, painless lump. It is nearly always curable.
incidence: {0: 0.5, 11: 0.3, 19: 10, 31: 20, 48: 8, 70: 2}
female: 0
risks: {undescended_testicle_history: 8, family_same_problem: 4}
duration: [1w, 5mo]
choices: {onset: [gradual], severity: [mild]}
opens: [scrotal_swelling, testicular_lump, testicular_pain]
findings:
  always: [scrotal_swelling]
  0.9: [testicular_lump]
  0.85: [testicular_pain_dull_ache]
  usual: [back_pain_lower, abdominal_pain_lower, abdominal_pain_dull]
  common: [swollen_glands_above_collarbone]
  0.3: [testicular_pain_gradual]
  0.28: [testicular_pain]
  0.1: [back_pain, groin_pain, weight_loss, fatigue, abdominal_pain]
  0.08: [scrotal_swelling_soft_painless]
  rare: [male_breast_growth, cough, breathlessness, infertility, swollen_glands, abdominal_lump, appetite_loss,
      breast_pain, blood_in_semen]
  against: [fever, dysuria, scrotal_swelling_red_hot, scrotal_swelling_bag_of_worms]
urgency: soon
lasts: ongoing
resources: [scan]
advice: [Get it checked this week., A scan can tell what it is.]
watch: [You get sudden severe pain or become breathless.]
