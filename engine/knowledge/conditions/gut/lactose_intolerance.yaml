name: Lactose intolerance
lay: Trouble digesting milk sugar
aka: [lactase deficiency, lactose malabsorption, dairy intolerance, hypolactasia]
icd10: E73.9
about: The gut cannot break down the sugar in milk. Dairy food brings wind, cramps and loose poo.
incidence: {0: 40, 6: 250, 22: 350, 50: 200, 80: 100}
risks: {recent_gastroenteritis: 3, family_same_problem: 2, blood_disorder_ancestry: 3, coeliac_history: 2,
    high_juice_or_milk_intake: 2}
duration: [1w, 2y]
choices: {onset: [gradual, hours], severity: [mild, moderate]}
opens: [diarrhoea, bloating, abdominal_pain, flatulence]
findings:
  0.85: [diarrhoea, diarrhoea_after_dairy, bloating, flatulence]
  usual: [abdominal_pain, abdominal_pain_cramping, abdominal_pain_after_meals]
  0.56: [diarrhoea_after_meals, symptoms_soon_after_eating]
  common: [diarrhoea_watery, diarrhoea_over_4_weeks, symptoms_recurrent, abdominal_pain_recurrent]
  0.31: [abdominal_pain_eased_by_wind]
  0.27: [nausea, abdominal_pain_lower, abdominal_pain_central, abdominal_pain_all_over, abdominal_pain_eased_by_stool,
      abdominal_swelling, bowel_urgency]
  0.08: [belching, indigestion, vomiting, change_in_bowel_habit, well_between_symptoms, diarrhoea_greasy,
      abdominal_pain_dull]
  rare: [fatigue]
  against: [fever, blood_in_stool, weight_loss, diarrhoea_at_night]
urgency: self_care
raises:
  - {when: age < 2y, to: soon}
lasts: ongoing
advice:
  - Try lactose-free milk for two weeks and keep a food diary.
  - Get advice before cutting dairy from a child's diet.
watch: [You lose weight or see blood in your poo., It goes on without dairy.]
