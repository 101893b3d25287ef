name: Giardiasis
lay: Giardia gut infection
aka: [giardia, giardia infection, Giardia lamblia infection, beaver fever]
icd10: A07.1
about: A tiny parasite, often from untreated water, is in the gut. It causes weeks of smelly diarrhoea and wind.
incidence: {0: 15, 3: 60, 12: 22, 32: 35, 80: 10}
risks: {fresh_water_exposure: 5, untreated_water: 25, recent_travel: 6, outdoor_exposure: 4, nursery_or_school: 2.5,
    swimming: 3, sick_contact: 2, animal_contact: 1.3}
duration: [5d, 2mo]
choices: {onset: [days, gradual], severity: [moderate, mild]}
opens: [diarrhoea, bloating, abdominal_pain, flatulence]
findings:
  0.95: [diarrhoea]
  usual: [bloating, flatulence, abdominal_pain, abdominal_pain_cramping, stool_test_positive]
  0.66: [belching_eggy]
  0.55: [diarrhoea_greasy, diarrhoea_watery, nausea, fatigue]
  0.4: [weight_loss, belching, appetite_loss, malaise]
  0.35: [diarrhoea_over_4_weeks]
  occasional: [pale_stool, abdominal_swelling, abdominal_pain_upper_middle, abdominal_pain_central,
      abdominal_pain_all_over, abdominal_pain_after_meals, bowel_urgency, diarrhoea_after_meals, symptoms_recurrent,
      indigestion, general_weakness]
  0.1: [vomiting, diarrhoea_after_dairy, diarrhoea_profuse, fever, poor_growth, abdominal_pain_lower,
      abdominal_pain_recurrent, abdominal_pain_tender, headache, alternating_bowel_habit, change_in_bowel_habit]
  rare: [pallor]
  against: [blood_in_stool, high_fever]
urgency: soon
lasts: [1w, 4w]
care: [rehydration, hygiene]
advice: [A poo test can confirm it., Do not swim until two weeks after it stops.]
watch: [You pass little urine or see blood in your poo.]
