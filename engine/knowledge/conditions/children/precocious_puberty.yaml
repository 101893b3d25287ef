name: Precocious puberty
lay: Puberty starting too early
aka: [central precocious puberty, premature puberty, premature thelarche, premature adrenarche]
icd10: E30.1
about: Puberty has begun before 8 in a girl or 9 in a boy. Tests can find out why.
incidence: {0.5: 0, 2: 10, 5: 35, 7: 130, 9: 25, 11: 0}
female: 0.88
risks: {obesity: 2.5}
duration: [1mo, 1y]
choices: {onset: [gradual], severity: [mild]}
opens: [early_puberty, breast_swelling]
findings:
  0.98: [early_puberty]
  common: [breast_swelling, well_between_symptoms, breast_swelling_both]
  occasional: [acne_spots, excess_hair, mood_swings, weight_gain, vaginal_bleeding, breast_lump]
  0.1: [excessive_sweating]
  0.08: [vaginal_discharge, breast_pain, headache, irritability]
  against: [fever]
urgency: soon
raises:
  - {when: {any: [headache, vision_change]}, to: today}
lasts: ongoing
advice: [Note the child's height and when each change began.]
watch: ['There are headaches, fits or changes in sight.']
