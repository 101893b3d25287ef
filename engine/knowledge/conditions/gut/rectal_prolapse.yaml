name: Rectal prolapse
lay: Bowel slipping out of the back passage
aka: [prolapsed rectum, rectal procidentia, rectal mucosal prolapse]
icd10: K62.3
about: The end of the bowel slides out through the back passage, often with straining.
incidence: {0: 3, 2: 12, 8: 1, 40: 3, 65: 12, 85: 45}
female: 0.8
risks: {previous_childbirth: 2, frailty: 2, hysterectomy: 2, connective_tissue_disorder: 4}
duration: [1w, 1y]
choices: {onset: [gradual, sudden], severity: [moderate, mild]}
opens: [anal_lump, bowel_incontinence]
findings:
  always: [anal_lump, anal_lump_prolapsing]
  0.8: [blood_in_stool_on_paper]
  0.55: [bowel_incontinence, mucus_in_stool, constipation, straining, tenesmus, anal_discharge]
  0.35: [blood_in_stool, symptoms_recurrent]
  occasional: [anal_pain, anal_itch, pelvic_pressure, urinary_incontinence, bowel_urgency, hard_stools]
  0.15: [anal_lump_painful]
  0.1: [change_in_bowel_habit, perineal_pain, abdominal_pain]
  0.08: [vaginal_bulge, soiling, diarrhoea]
  against: [fever]
urgency: soon
raises:
  - {when: {all: [anal_lump_painful, severity = severe]}, to: emergency}
lasts: ongoing
care: [fibre, fluids]
advice: [Avoid straining., It can often be eased back gently with a damp cloth.]
watch: ['It will not go back, turns dark or is very painful.']
