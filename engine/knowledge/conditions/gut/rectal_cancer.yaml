name: Rectal cancer
lay: Cancer of the back passage lining
aka: [rectal carcinoma, adenocarcinoma of the rectum, cancer of the rectum]
icd10: C20
about: A cancer in the last part of the bowel. It often bleeds and makes you feel you have not finished.
incidence: {18: 0, 35: 1.7, 55: 14, 78: 40}
female: 0.38
risks: {family_bowel_cancer: 3, inflammatory_bowel_history: 3, smoker: 1.5, heavy_alcohol: 1.5, obesity: 1.3}
duration: [4w, 9mo]
choices: {onset: [gradual], severity: [moderate]}
opens: [blood_in_stool, change_in_bowel_habit, tenesmus]
findings:
  0.85: [tenesmus]
  usual: [blood_in_stool, change_in_bowel_habit]
  common: [blood_in_stool_mixed, narrow_stools, mucus_in_stool, weight_loss, fatigue, constipation,
      breathlessness_on_exertion, diarrhoea_over_4_weeks]
  occasional: [blood_in_stool_on_paper, diarrhoea, alternating_bowel_habit, bowel_urgency, anal_pain, abdominal_pain,
      abdominal_pain_lower, appetite_loss, low_haemoglobin, straining, abdominal_pain_cramping, abdominal_pain_dull,
      abdominal_pain_recurrent, low_ferritin]
  rare: [bowel_incontinence, pallor, bloating, tailbone_pain, abdominal_pain_constant, abdominal_pain_left_lower,
      bloating_persistent, breathlessness, general_weakness, hard_stools]
  against: [fever]
urgency: soon
lasts: ongoing
resources: [labs, scan, specialist]
advice: [Ask for an urgent appointment and an examination.]
watch: [You bleed heavily or cannot pass poo or wind.]
