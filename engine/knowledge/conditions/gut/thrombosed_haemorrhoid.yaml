name: Thrombosed external haemorrhoid
lay: A clot in a pile
aka: [thrombosed haemorrhoid, thrombosed hemorrhoid, perianal haematoma, thrombosed pile]
icd10: K64.5
about: A clot has formed in a vein at the edge of the back passage. It makes a sudden, sore, purple lump.
incidence: {8: 0, 20: 70, 40: 160, 75: 60}
risks: {pregnant: 4, postpartum: 6, low_fibre_diet: 2, strenuous_exercise: 2, long_journey: 1.5}
duration: [8h, 5d]
choices: {onset: [sudden, hours], severity: [severe, moderate]}
opens: [anal_pain, anal_lump]
findings:
  always: [anal_pain, anal_lump, anal_lump_painful]
  0.8: [blood_in_stool_on_paper]
  usual: [skin_lump_painful_red]
  0.55: [anal_pain_on_passing_stool, anal_pain_constant_throbbing]
  0.35: [constipation, straining, hard_stools]
  occasional: [blood_in_stool, anal_itch, buttock_pain, buttock_pain_worse_sitting]
  0.1: [symptoms_recurrent, skin_lump, perineal_pain, anal_lump_prolapsing]
  against: [fever, anal_discharge, anal_pain_brief_spasms]
urgency: soon
raises:
  - {when: {any: [severity = severe, fever]}, to: today}
lasts: [5d, 3w]
resources: [procedure]
care: [pain_relief, fibre]
advice: [Use cold packs and warm baths., Treatment helps most in the first three days.]
watch: [You get a fever or heavy bleeding.]
