name: Inguinal hernia
lay: Groin hernia
aka: [hernia, reducible inguinal hernia]
icd10: K40.90
about: Part of the bowel or fat pushes through a weak spot in the groin. It makes a bulge that often goes when you lie down.
incidence: {0: 500, 3: 150, 14: 50, 30: 140, 55: 350, 78: 550}
female: 0.1
risks: {hernia_history: 6, strenuous_exercise: 2, born_premature: 3, copd_history: 1.6, connective_tissue_disorder: 3,
    smoker: 1.3, family_same_problem: 2, prostate_history: 1.5, repetitive_activity: 1.5}
duration: [3d, 1y]
choices: {onset: [gradual, sudden, days], severity: [mild, moderate]}
opens: [groin_lump, groin_pain, scrotal_swelling]
findings:
  0.93: [groin_lump]
  0.88: [groin_lump_reducible]
  usual: [abdominal_pain_lower, testicular_pain_dull_ache, straining]
  0.6: [groin_pain, scrotal_swelling_soft_painless, abdominal_pain_lower_one_side]
  common: [abdominal_pain_dull]
  0.3: [abdominal_pain_on_tensing, abdominal_pain_right_lower, abdominal_pain_left_lower, pain_worse_with_use]
  occasional: [abdominal_pain, symptoms_recurrent, abdominal_pain_worse_movement, abdominal_pain_during_exercise]
  0.12: [scrotal_swelling, pelvic_pressure]
  0.08: [cough, well_between_symptoms]
  0.07: [testicular_pain, constipation, abdominal_lump]
  0.03: [groin_lump_stuck_painful]
  against: [fever, vomiting]
urgency: soon
raises:
  - {when: {all: [vomiting, groin_lump]}, to: emergency}
  - {when: age < 1y, to: today}
lasts: ongoing
resources: [specialist]
advice: [Avoid heavy lifting and straining if they hurt., Never force the lump back in.]
watch: ['The lump becomes hard, red or very painful, or will not go back.', You vomit or your belly swells.]
