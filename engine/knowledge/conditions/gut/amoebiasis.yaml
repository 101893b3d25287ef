name: Intestinal amoebiasis
lay: Amoebic dysentery
aka: [amebiasis, amoebic colitis, amebic dysentery, Entamoeba histolytica infection]
icd10: A06.0
about: A parasite from tropical food or water has inflamed the bowel. Bloody diarrhoea builds over weeks.
incidence: {0: 0.5, 10: 1, 30: 3, 75: 1}
risks: {recent_travel: 40, untreated_water: 5, crowded_living: 2, anal_sex: 3, suspect_food: 2}
duration: [6d, 5w]
choices: {onset: [days, gradual], severity: [moderate]}
opens: [bloody_diarrhoea, diarrhoea, abdominal_pain, blood_in_stool]
findings:
  always: [diarrhoea]
  0.85: [blood_in_stool, bloody_diarrhoea, abdominal_pain, stool_test_positive]
  0.7: [mucus_in_stool, abdominal_pain_cramping, abdominal_pain_lower, blood_in_stool_mixed]
  common: [tenesmus, weight_loss, abdominal_pain_tender, fatigue, appetite_loss]
  0.25: [fever, diarrhoea_watery, diarrhoea_over_4_weeks, bowel_urgency, nausea, malaise, bloating, flatulence,
      abdominal_pain_right_lower, abdominal_pain_left_lower]
  occasional: [abdominal_pain_all_over, diarrhoea_profuse, diarrhoea_at_night, general_weakness, raised_white_cells,
      low_haemoglobin]
  0.08: [vomiting, abdominal_pain_right_upper, chills, dry_mouth]
  rare: [joint_pain]
urgency: today
lasts: [1w, 4w]
resources: [labs]
care: [rehydration, hygiene]
advice: [Tell the doctor where you have been., Drink plenty.]
watch: [You get a high fever or pain under your right ribs.]
