name: Klinefelter syndrome
lay: Klinefelter's syndrome
aka: ['47,XXY syndrome', XXY male, seminiferous tubule dysgenesis]
icd10: Q98.4
about: A boy is born with an extra X chromosome. The testicles stay small and make less hormone.
incidence: {8: 0, 16: 3, 30: 4, 60: 0.4}
female: 0
risks: {tall_thin_build: 12, undescended_testicle_history: 4}
duration: [6mo, 8y]
choices: {onset: [gradual], severity: [mild]}
opens: [small_testicles, infertility, male_breast_growth, low_libido, delayed_puberty]
findings:
  always: [small_testicles]
  usual: [infertility]
  common: [male_breast_growth, low_libido, delayed_puberty, fatigue, hair_loss_body]
  occasional: [erectile_dysfunction, hair_loss, general_weakness, weight_gain, low_mood, poor_concentration,
      developmental_delay, breast_swelling, breast_swelling_both, morning_erections_lost]
  rare: [anxiety, social_withdrawal, daytime_sleepiness, hot_flushes, insomnia, irritability, loss_of_interest,
      muscle_wasting, reduced_exercise_tolerance]
urgency: soon
lasts: ongoing
resources: [labs]
advice: [Ask for hormone and chromosome tests.]
watch: [You find a hard lump in the breast.]
