name: Femoral hernia
lay: Hernia at the top of the thigh
aka: [crural hernia, femorocele, reducible femoral hernia]
icd10: K41.90
about: Fat or bowel is bulging through a gap just below the groin crease. This kind gets trapped easily.
incidence: {10: 0.3, 35: 5, 60: 14, 85: 30}
female: 0.8
risks: {hernia_history: 3, previous_childbirth: 2, copd_history: 1.5, underweight: 2, strenuous_exercise: 1.5}
duration: [1w, 1y]
choices: {onset: [gradual, days], severity: [mild, moderate]}
opens: [groin_lump, groin_pain]
findings:
  always: [groin_lump]
  usual: [groin_lump_below_crease, hip_pain_groin]
  0.7: [thigh_pain, abdominal_pain_lower]
  0.55: [groin_lump_reducible, groin_pain]
  common: [thigh_pain_inner, abdominal_pain_lower_one_side, abdominal_pain_dull]
  0.12: [abdominal_pain, leg_pain, hip_pain, constipation, straining, cough, pain_worse_with_use,
      groin_lump_stuck_painful]
  0.08: [pelvic_pressure, nausea, symptoms_recurrent]
  against: [fever, scrotal_swelling]
urgency: soon
raises:
  - {when: vomiting, to: emergency}
lasts: [2w, 3mo]
advice: ['Book this week, as it should be repaired soon.', Avoid heavy lifting.]
watch: ['The lump becomes hard or painful, or you vomit.']
