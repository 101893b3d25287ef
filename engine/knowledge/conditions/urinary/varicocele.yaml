name: Varicocele
lay: Swollen veins in the scrotum
aka: [varicocoele, scrotal varices, pampiniform plexus dilatation]
icd10: I86.1
about: Veins above a testicle are swollen, usually on the left. They may ache after standing.
incidence: {7: 0, 15: 130, 27: 150, 50: 40, 80: 15}
female: 0
risks: {tall_thin_build: 2}
duration: [3w, 3y]
choices: {onset: [gradual], severity: [mild]}
opens: [scrotal_swelling, testicular_pain, infertility]
findings:
  0.88: [scrotal_swelling, testicular_pain_dull_ache]
  0.8: [scrotal_swelling_bag_of_worms]
  0.58: [testicular_pain]
  0.25: [scrotal_swelling_soft_painless, scrotal_swelling_separate_lump, infertility, testicular_pain_gradual,
      pain_worse_with_use]
  0.1: [groin_pain, small_testicles]
  0.08: [symptoms_recurrent]
  against: [fever, dysuria, scrotal_swelling_red_hot, testicular_pain_sudden_severe, testicular_lump]
urgency: soon
lasts: ongoing
advice: [Snug underwear can ease the ache.]
watch: [It appears suddenly or does not shrink when you lie down.]
