name: Anal fistula
lay: A small tunnel next to the back passage
aka: [fistula in ano, perianal fistula, anorectal fistula]
icd10: K60.30
about: A tunnel has formed between the back passage and the skin, often after an abscess. It keeps leaking.
incidence: {0: 6, 5: 1, 20: 15, 40: 32, 75: 10}
female: 0.3
risks: {inflammatory_bowel_history: 12, diabetes: 1.6, smoker: 1.6}
duration: [3w, 1y]
choices: {onset: [gradual], severity: [mild, moderate]}
opens: [anal_discharge, anal_pain, anal_skin_opening]
findings:
  0.9: [anal_discharge]
  usual: [anal_skin_opening]
  0.55: [anal_pain, symptoms_recurrent, anal_lump_painful]
  0.35: [anal_itch, anal_lump, anal_pain_on_passing_stool, anal_pain_constant_throbbing, blood_in_stool_on_paper]
  occasional: [blood_in_stool, buttock_pain, buttock_pain_worse_sitting]
  0.08: [fever, skin_lump, skin_lump_pus, skin_lump_painful_red, bowel_incontinence, perineal_pain]
urgency: soon
raises:
  - {when: fever, to: today}
lasts: [6w, 6mo]
advice:
  - Keep the area clean and dry, and wear a pad.
watch:
  - You get a fever or a growing, painful swelling.
