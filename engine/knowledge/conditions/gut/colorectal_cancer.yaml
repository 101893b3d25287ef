name: Colorectal cancer
lay: Bowel cancer
aka: [colon cancer, colorectal carcinoma]
icd10: C18.9
about: A growth has formed in the large bowel. Most people with these symptoms do not have it, but finding it early makes treatment work better.
incidence: {15: 0, 25: 1.2, 40: 11, 55: 58, 70: 165, 85: 290}
female: 0.45
risks: {family_bowel_cancer: 3, inflammatory_bowel_history: 2.5, smoker: 1.3, obesity: 1.3, heavy_alcohol: 1.4,
    low_fibre_diet: 1.3, anaemia_history: 2, diabetes: 1.3}
duration: [3w, 9mo]
choices: {onset: [gradual], severity: [moderate, mild]}
opens: [blood_in_stool, change_in_bowel_habit, abdominal_pain, weight_loss, fatigue, tenesmus]
findings:
  usual: [diarrhoea_over_4_weeks, breathlessness_on_exertion, lightheaded]
  0.65: [blood_in_stool, change_in_bowel_habit]
  0.55: [blood_in_stool_mixed]
  common: [weight_loss, low_haemoglobin, low_ferritin, abdominal_pain_lower, abdominal_pain_cramping,
      abdominal_pain_recurrent, abdominal_pain, fatigue, stool_test_positive]
  0.35: [narrow_stools, abdominal_pain_dull]
  0.3: [constipation, diarrhoea, appetite_loss, blood_in_stool_on_paper]
  0.25: [pallor, breathlessness]
  occasional: [bloating, alternating_bowel_habit, general_weakness, abdominal_pain_left_lower, bloating_persistent,
      straining, abdominal_pain_constant, abdominal_pain_right_lower, hard_stools, tenesmus, mucus_in_stool]
  0.1: [abdominal_lump, bowel_urgency, nausea, dizziness, malaise, flatulence, abdominal_pain_all_over,
      abdominal_pain_tender, reduced_exercise_tolerance, bloody_diarrhoea]
  rare: [anal_pain, abdominal_swelling, hepatomegaly, black_stool, vomiting, early_fullness, bowel_incontinence,
      jaundice, tailbone_pain]
  against: [fever]
urgency: soon
raises:
  - {when: {all: [abdominal_swelling, vomiting]}, to: emergency}
lasts: ongoing
resources: [labs, scan, specialist]
advice:
  - Book the first appointment you can, and say how long this has gone on.
  - Ask about a poo test for hidden blood.
watch: [You bleed heavily., 'Your belly swells, you vomit, or you cannot pass poo or wind.']
