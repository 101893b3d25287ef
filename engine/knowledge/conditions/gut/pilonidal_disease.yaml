name: Pilonidal disease
lay: Infected pit at the top of the buttocks
aka: [pilonidal sinus, pilonidal cyst, pilonidal abscess, sacrococcygeal sinus]
icd10: L05.91
about: Hair has worked into the skin at the top of the buttock crease. It can swell and leak pus.
incidence: {8: 0, 15: 60, 22: 150, 35: 50, 55: 8, 80: 1}
female: 0.27
risks: {obesity: 2, family_same_problem: 2, long_journey: 1.5}
duration: [2d, 3mo]
choices: {onset: [days, gradual], severity: [moderate, severe]}
opens: [buttock_cleft_swelling, tailbone_pain, skin_lump, buttock_pain]
findings:
  0.93: [buttock_cleft_swelling]
  usual: [back_pain_lower, rash_red, rash_hot_swollen_area, rash_buttocks]
  0.65: [tailbone_pain, skin_lump, skin_lump_painful_red, buttock_pain_worse_sitting]
  common: [skin_lump_pus, buttock_pain, symptoms_recurrent]
  0.15: [fever, back_pain, anal_discharge, skin_lump_growing, skin_lump_central_pore, rash, malaise]
  0.1: [raised_white_cells, itching]
  rare: [anal_pain, chills]
  against: [anal_pain_on_passing_stool]
urgency: today
raises:
  - {when: {all: [fever, feels_very_ill]}, to: emergency}
lasts: [1w, 8w]
resources: [procedure]
care: [pain_relief]
advice: [Keep it clean and dry., Do not squeeze it.]
watch: [You get a fever or the redness spreads.]
