name: Hydrocele
lay: Fluid around a testicle
aka: [hydrocoele, scrotal hydrocele, communicating hydrocele]
icd10: N43.3
about: Fluid has collected around a testicle. It makes a smooth, painless swelling.
incidence: {0: 900, 2: 120, 10: 25, 30: 45, 65: 130}
female: 0
risks: {born_premature: 2, hernia_history: 2}
duration: [1w, 2y]
choices: {onset: [gradual], severity: [mild]}
opens: [scrotal_swelling]
findings:
  always: [scrotal_swelling]
  0.9: [scrotal_swelling_soft_painless, testicular_pain_dull_ache]
  0.14: [testicular_pain, symptoms_since_birth, well_between_symptoms]
  0.1: [scrotal_swelling_separate_lump]
  rare: [groin_lump, groin_pain]
  against: [fever, scrotal_swelling_red_hot, scrotal_swelling_bag_of_worms, testicular_lump,
      testicular_pain_sudden_severe, dysuria, weight_loss]
urgency: soon
raises:
  - {when: vomiting, to: emergency}
lasts: ongoing
advice: [Have any new swelling checked., In babies it usually clears by age two.]
watch: ['It becomes painful, red or hard.']
