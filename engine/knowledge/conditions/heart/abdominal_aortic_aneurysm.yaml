name: Unruptured abdominal aortic aneurysm
lay: Swollen main artery in the belly
aka: [abdominal aortic aneurysm, AAA, aortic aneurysm]
icd10: I71.40
about: The main artery in the belly has stretched. A scan shows whether it needs repair.
incidence: {35: 0, 52: 4, 68: 45, 85: 80}
female: 0.2
risks: {smoker: 4, ex_smoker: 2.5, hypertension: 1.7, known_aneurysm: 25, coronary_disease: 2,
    connective_tissue_disorder: 5, family_aneurysm: 4, high_cholesterol: 1.5, peripheral_artery_history: 2.5}
duration: [1w, 9mo]
choices: {onset: [gradual], severity: [mild, moderate]}
opens: [abdominal_lump, back_pain, abdominal_pain]
findings:
  always: [abdominal_lump_pulsating]
  usual: [abdominal_lump, back_pain_lower]
  common: [back_pain, abdominal_pain, abdominal_pain_central, abdominal_pain_constant, abdominal_pain_to_back,
      abdominal_pain_dull]
  occasional: [flank_pain, early_fullness, abdominal_pain_upper_middle, absent_foot_pulses, arterial_bruit,
      no_symptoms, back_pain_over_3_months, abdominal_pain_tender, abdominal_pain_lower, abdominal_pain_recurrent]
  rare: [groin_pain, bloating, leg_pain, abdominal_swelling, nausea, appetite_loss]
  against: [fever, diarrhoea, back_pain_worse_movement]
urgency: today
raises:
  - {when: {any: [abdominal_pain, back_pain]}, to: emergency}
lasts: ongoing
resources: [labs, scan, specialist]
advice: [Avoid heavy lifting until you have had a scan.]
watch: ['You get sudden belly or back pain, or feel faint.']
