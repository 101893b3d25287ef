name: Symptomatic diverticular disease
lay: Small pouches in the bowel
aka: [diverticulosis, diverticular disease, colonic diverticulosis]
icd10: K57.30
about: Small pouches have formed in the bowel wall. They can cause on-and-off pain low on the left.
incidence: {22: 0, 40: 50, 60: 300, 80: 500}
risks: {diverticular_history: 15, low_fibre_diet: 3, obesity: 1.5, smoker: 1.2}
duration: [3w, 2y]
choices: {onset: [gradual], severity: [mild, moderate]}
opens: [abdominal_pain, constipation, bloating]
findings:
  0.9: [abdominal_pain, abdominal_pain_lower]
  usual: [abdominal_pain_left_lower, abdominal_pain_cramping, abdominal_pain_recurrent]
  0.55: [bloating, constipation, abdominal_pain_eased_by_stool, symptoms_recurrent]
  0.36: [abdominal_pain_dull, abdominal_pain_eased_by_wind]
  0.3: [flatulence, alternating_bowel_habit, hard_stools, straining, abdominal_pain_after_meals, abdominal_pain_tender]
  occasional: [abdominal_pain_lower_one_side]
  0.13: [diarrhoea, change_in_bowel_habit, mucus_in_stool, blood_in_stool, tenesmus]
  0.08: [nausea, abdominal_swelling, abdominal_pain_lower_middle]
  against: [fever, weight_loss]
urgency: soon
raises:
  - {when: fever, to: today}
lasts: ongoing
resources: [labs, scan]
care: [fibre, fluids]
advice: [Build up the fibre in your diet slowly.]
watch: ['The pain becomes constant, or you get a fever or bleeding.']
