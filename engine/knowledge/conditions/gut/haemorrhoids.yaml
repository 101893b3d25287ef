name: Haemorrhoids
lay: Piles
aka: [hemorrhoids, internal haemorrhoids, external haemorrhoids]
icd10: K64.9
about: Veins in the back passage are swollen. They can bleed, itch or form a lump, and often settle by themselves.
incidence: {3: 0, 14: 40, 25: 700, 45: 1400, 65: 1200, 85: 800}
risks: {pregnant: 4, postpartum: 5, low_fibre_diet: 2, obesity: 1.4, previous_childbirth: 1.5, low_fluid_intake: 1.4,
    strenuous_exercise: 1.3}
duration: [2d, 1y]
choices: {onset: [days, gradual], severity: [mild, moderate]}
opens: [blood_in_stool, anal_lump, anal_itch, anal_pain]
findings:
  0.9: [blood_in_stool_on_paper]
  usual: [straining, hard_stools]
  0.68: [blood_in_stool]
  0.55: [anal_lump]
  common: [anal_itch, anal_pain, constipation, anal_lump_prolapsing, anal_lump_painful, anal_pain_on_passing_stool,
      symptoms_recurrent]
  occasional: [anal_pain_constant_throbbing, tenesmus, itching]
  0.1: [anal_discharge, mucus_in_stool]
  rare: [bowel_incontinence, diarrhoea, buttock_pain, pelvic_pressure]
  against: [blood_in_stool_mixed, bloody_diarrhoea, fever, weight_loss, abdominal_pain, anal_lump_hard_growing,
      change_in_bowel_habit]
urgency: self_care
raises:
  - {when: {all: [blood_in_stool, anticoagulant]}, to: today}
  - {when: {all: [anal_lump_painful, severity = severe]}, to: today}
  - {when: {all: [blood_in_stool, age >= 40y]}, to: soon}
  - {when: {any: [duration >= 3w, change_in_bowel_habit, age < 16y]}, to: soon}
service: pharmacy
lasts: [1w, 4w]
care: [fibre, fluids]
advice:
  - Do not strain or sit on the toilet for long.
  - Warm baths and gentle wiping help.
  - Ask a pharmacist about a soothing cream.
watch:
  - The bleeding is heavy, dark, or keeps coming back.
  - A lump becomes very painful, or you get a fever.
  - It is no better after a week.
