name: Male hypogonadism
lay: Low testosterone
aka: [testosterone deficiency, androgen deficiency]
icd10: E29.1
about: The body makes too little testosterone. This lowers sex drive, energy and strength.
incidence: {11: 0, 18: 8.9, 40: 47, 65: 130}
female: 0
risks: {obesity: 2.5, diabetes: 2, anabolic_steroid_use: 12, opioid_use: 4, undescended_testicle_history: 5,
    tall_thin_build: 2, chemotherapy: 2, heavy_alcohol: 1.6}
duration: [3mo, 4y]
choices: {onset: [gradual], severity: [mild]}
opens: [low_libido, erectile_dysfunction, fatigue, male_breast_growth]
findings:
  usual: [low_libido, erectile_dysfunction, fatigue, morning_erections_lost]
  common: [low_mood]
  occasional: [small_testicles, male_breast_growth, infertility, muscle_wasting, weight_gain, poor_concentration,
      hair_loss, hot_flushes, general_weakness, irritability, insomnia, hair_loss_body, loss_of_interest,
      reduced_exercise_tolerance, breast_swelling, daytime_sleepiness]
  rare: [delayed_puberty, smell_loss, sweating, memory_loss, low_haemoglobin, anxiety, breast_swelling_both,
      developmental_delay, social_withdrawal]
urgency: soon
lasts: ongoing
resources: [labs]
advice: [Ask for a morning blood test. Do not buy hormones online.]
watch: [You get headaches with changes in sight.]
