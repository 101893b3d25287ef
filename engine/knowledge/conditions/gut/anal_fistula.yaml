name: Anal fistula
lay: A small tunnel next to the back passage
aka: [fistula in ano, perianal fistula, anorectal fistula]
icd10: K60.30
about: A tunnel has formed between the back passage and the skin, often after an abscess. It keeps leaking.
incidence: {0: 6, 5: 1, 20: 15, 40: 32, 75: 10}
female: 0.3
risks: {inflammatory_bowel_history: 12, diabetes: 1.6, smoker: 1.6, recent_surgery: 2}
duration: [3w, 1y]
choices: {onset: [gradual], severity: [mild, moderate]}
opens: [anal_discharge, anal_pain, anal_skin_opening, anal_lump]
findings:
  0.9: [anal_discharge, blood_in_stool_on_paper]
  usual: [anal_skin_opening, skin_lump_pus, skin_lump_painful_red]
  0.55: [anal_pain, symptoms_recurrent, anal_lump_painful]
  0.35: [anal_itch, anal_lump, anal_pain_on_passing_stool, anal_pain_constant_throbbing]
  occasional: [blood_in_stool, buttock_pain, buttock_pain_worse_sitting]
  0.15: [skin_lump]
  0.08: [fever, bowel_incontinence, perineal_pain]
  rare: [malaise, mucus_in_stool, diarrhoea]
urgency: soon
raises:
  - {when: fever, to: today}
lasts: [6w, 6mo]
advice: ['Keep the area clean and dry, and wear a pad.']
watch: ['You get a fever or a growing, painful swelling.']
