name: Scheuermann's disease
lay: A rounded upper back in a teenager
aka: [juvenile kyphosis, Scheuermann kyphosis, juvenile osteochondrosis of the spine]
icd10: M42.00
about: Bones in the upper back grow wedge-shaped, making a stiff, rounded curve.
incidence: {8: 0, 14: 35, 19: 10, 30: 0}
female: 0.35
risks: {family_same_problem: 3, tall_thin_build: 2}
duration: [3mo, 3y]
choices: {onset: [gradual], severity: [mild]}
opens: [spine_curve, back_pain]
findings:
  always: [spine_curve]
  usual: [back_pain, back_pain_upper, back_pain_over_3_months]
  common: [back_stiffness, back_pain_worse_sitting, back_pain_worse_movement]
  occasional: [back_pain_lower, back_pain_spine_tender, fatigue]
  rare: [neck_pain]
  against: [fever, back_pain_at_night, numbness]
urgency: soon
lasts: [1y, 3y]
resources: [ecg_xray]
care: [keep_moving]
advice: [Keep active and ask for a back examination.]
watch: [Your legs go weak or numb.]
