name: Perianal abscess
lay: Abscess by the back passage
aka: [anal abscess, anorectal abscess, perirectal abscess, ischiorectal abscess]
icd10: K61.0
about: Pus has collected next to the back passage. It needs to be drained.
incidence: {0: 40, 3: 5, 18: 35, 38: 70, 75: 25}
female: 0.3
risks: {inflammatory_bowel_history: 8, diabetes: 2.5, weak_immunity: 3, smoker: 1.8, obesity: 1.6}
duration: [2d, 8d]
choices: {onset: [days], severity: [severe, moderate]}
opens: [anal_pain, anal_lump, buttock_pain]
findings:
  always: [anal_pain]
  0.82: [anal_pain_constant_throbbing, anal_lump, anal_lump_painful]
  usual: [skin_lump_painful_red, rash_red, rash_hot_swollen_area, rash_buttocks]
  common: [fever, anal_pain_on_passing_stool, buttock_pain, buttock_pain_worse_sitting, malaise, raised_white_cells,
      raised_crp_or_esr, skin_lump_pus, anal_lump_hard_growing]
  0.27: [anal_discharge, chills, skin_lump, perineal_pain, getting_worse_quickly]
  0.1: [constipation, fatigue, insomnia, rash, symptoms_recurrent, high_fever, sweating, tenesmus, anal_skin_opening,
      fast_pulse]
  rare: [blood_in_stool, anal_itch, urinary_retention]
  against: [anal_pain_brief_spasms]
urgency: today
raises:
  - {when: {any: [fever, diabetes, weak_immunity]}, to: emergency}
lasts: [1w, 5w]
resources: [labs, specialist, procedure]
care: [pain_relief]
advice: [Warm baths may ease it., Do not squeeze it.]
watch: ['You get a fever, spreading redness or trouble passing urine.']
