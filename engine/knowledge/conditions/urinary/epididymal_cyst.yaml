name: Epididymal cyst
lay: Harmless cyst beside a testicle
aka: [spermatocele, spermatic cyst, cyst of the epididymis]
icd10: N50.3
about: A small sac of fluid sits just above or behind a testicle. It is harmless.
incidence: {5: 1, 17: 40, 42: 150, 75: 110}
female: 0
duration: [1w, 2y]
choices: {onset: [gradual], severity: [mild]}
opens: [scrotal_swelling, testicular_lump]
findings:
  always: [scrotal_swelling]
  0.8: [scrotal_swelling_separate_lump, testicular_pain_dull_ache]
  0.5: [scrotal_swelling_soft_painless]
  0.25: [testicular_lump]
  0.15: [testicular_pain]
  0.1: [testicular_pain_gradual]
  rare: [groin_pain]
  against: [fever, weight_loss, dysuria, scrotal_swelling_red_hot, scrotal_swelling_bag_of_worms,
      testicular_pain_sudden_severe]
urgency: soon
lasts: ongoing
advice: ['Have any new lump checked, to be sure what it is.']
watch: [It grows quickly or becomes painful.]
