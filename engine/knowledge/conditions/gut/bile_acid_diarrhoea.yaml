name: Bile acid diarrhoea
lay: Loose poo caused by bile
aka: [bile acid malabsorption, bile salt diarrhoea, post-cholecystectomy diarrhoea]
icd10: K90.89
about: Too much bile reaches the large bowel. It causes urgent, watery poo, often after meals.
incidence: {8: 0, 25: 15, 50: 35, 80: 25}
female: 0.63
risks: {gallbladder_removed: 20, inflammatory_bowel_history: 6, metformin: 2, radiation_exposure: 3,
    irritable_bowel_history: 2, previous_abdominal_surgery: 2}
duration: [6w, 3y]
choices: {onset: [gradual], severity: [moderate, mild]}
opens: [diarrhoea, bowel_urgency]
findings:
  always: [diarrhoea]
  0.85: [diarrhoea_watery, diarrhoea_over_4_weeks, bowel_urgency]
  0.66: [diarrhoea_after_meals]
  common: [abdominal_pain, abdominal_pain_cramping, abdominal_pain_after_meals, abdominal_pain_after_fatty_food,
      abdominal_pain_eased_by_stool, bloating, flatulence, symptoms_recurrent]
  occasional: [bowel_incontinence, diarrhoea_at_night, diarrhoea_greasy, diarrhoea_profuse, abdominal_pain_lower,
      abdominal_pain_recurrent, fatigue, change_in_bowel_habit, symptoms_soon_after_eating]
  rare: [nausea, tenesmus, anal_pain]
  against: [fever, blood_in_stool, weight_loss]
urgency: soon
lasts: ongoing
care: [fluids]
advice: [Try eating less fat., A doctor can give medicine that soaks up the bile.]
watch: [You see blood or lose weight.]
