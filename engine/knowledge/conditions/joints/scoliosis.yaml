name: Idiopathic scoliosis
lay: Sideways curve of the spine
aka: [scoliosis, adolescent idiopathic scoliosis, lateral spinal curvature]
icd10: M41.9
about: The spine curves to one side, so the shoulders or hips look uneven. It often shows in a growth spurt.
incidence: {1: 5, 8: 40, 13: 220, 20: 30, 45: 12, 75: 35}
female: 0.75
risks: {connective_tissue_disorder: 8, family_same_problem: 3}
duration: [1mo, 4y]
choices: {onset: [gradual], severity: [mild]}
opens: [spine_curve, back_pain]
findings:
  0.95: [spine_curve]
  0.9: [breathlessness_on_exertion]
  common: [back_pain, back_pain_upper, back_pain_lower]
  occasional: [back_stiffness, back_pain_over_3_months]
  rare: [fatigue, limp, shoulder_pain, height_loss, breathlessness]
  against: [fever, back_pain_at_night]
urgency: soon
lasts: ongoing
resources: [ecg_xray]
care: [keep_moving]
advice: ['Stay active, and have the curve measured.']
watch: ['Pain wakes you at night, or your legs get weak.']
