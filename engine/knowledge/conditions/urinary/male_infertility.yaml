name: Male factor infertility
lay: Trouble fathering a child
aka: [male infertility, oligospermia, azoospermia, low sperm count]
icd10: N46.9
about: There are too few healthy sperm for a pregnancy to start easily.
incidence: {16: 0, 25: 70, 35: 240, 50: 40, 70: 1}
female: 0
risks: {undescended_testicle_history: 6, anabolic_steroid_use: 10, cancer_history: 3, smoker: 1.6, previous_sti: 2,
    obesity: 1.4}
duration: [1y, 5y]
choices: {onset: [gradual], severity: [mild]}
opens: [infertility]
findings:
  always: [infertility]
  occasional: [small_testicles, anxiety]
  rare: [low_libido, erectile_dysfunction, low_mood, scrotal_swelling, testicular_pain, testicular_pain_dull_ache,
      fatigue]
  against: [fever, male_breast_growth]
urgency: soon
lasts: ongoing
resources: [labs]
advice: [Ask for a semen test. Avoid smoking and body-building drugs.]
watch: [You find a lump or get sudden pain in a testicle.]
