name: Proctalgia fugax
lay: Brief cramps in the back passage
aka: [anal spasm, functional anorectal pain, levator ani syndrome, rectal spasm]
icd10: K59.4
about: A muscle in the back passage cramps for seconds or minutes. It is very painful but harmless.
incidence: {8: 0, 20: 30, 45: 70, 80: 25}
female: 0.6
risks: {irritable_bowel_history: 3, recent_stress: 2, anxiety_history: 2}
duration: [10min, 2y]
choices: {onset: [sudden], severity: [severe, moderate]}
opens: [anal_pain]
findings:
  always: [anal_pain]
  0.92: [anal_pain_brief_spasms]
  usual: [symptoms_recurrent]
  occasional: [symptoms_worse_with_stress, insomnia, perineal_pain]
  0.08: [tenesmus, buttock_pain, tailbone_pain, anxiety, muscle_spasms, constipation]
  rare: [sweating, nausea, pelvic_pressure]
  against: [blood_in_stool, anal_lump, fever, anal_discharge, anal_pain_constant_throbbing,
      anal_pain_on_passing_stool, weight_loss]
urgency: self_care
lasts: [1min, 30min]
advice: [A warm bath or walking about can ease an attack.]
watch: ['The pain lasts for hours, or there is bleeding or a lump.']
