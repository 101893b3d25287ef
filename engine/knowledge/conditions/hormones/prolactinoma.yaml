name: Prolactinoma
lay: Milk-hormone pituitary growth
aka: [hyperprolactinaemia, prolactin-secreting adenoma, pituitary adenoma, lactotroph adenoma]
icd10: D35.2
about: A harmless growth under the brain makes too much milk hormone. Tablets usually shrink it.
incidence: {8: 0, 18: 6, 30: 16, 55: 4, 80: 1}
female: 0.8
risks: {antipsychotic_use: 4, antisickness_medicine: 2}
duration: [2mo, 2y]
choices: {onset: [gradual], severity: [mild, moderate]}
opens: [nipple_discharge, periods_absent, irregular_periods, headache, low_libido]
findings:
  always: [nipple_discharge_milky]
  0.6: [nipple_discharge]
  common: [periods_absent, irregular_periods, missed_period, low_libido, headache, infertility, erectile_dysfunction,
      vision_loss, vision_loss_side]
  occasional: [vision_change, blurred_vision, fatigue, vaginal_dryness, male_breast_growth, weight_gain,
      headache_recurrent, vision_loss_gradual]
  rare: [breast_pain, painful_sex, double_vision, low_mood, acne_spots, excess_hair, breast_swelling, hot_flushes]
  against: [pregnancy_test_positive]
urgency: soon
lasts: ongoing
resources: [labs, scan]
advice: [Take a pregnancy test if periods have stopped. Bring a list of your medicines.]
watch: [You get a sudden headache or lose some sight.]
