name: Dumping syndrome
lay: Food rushing through after stomach surgery
aka: [rapid gastric emptying, postgastrectomy syndrome, early dumping, late dumping]
icd10: K91.1
about: After stomach surgery, food passes into the bowel too fast. Meals bring cramps, flushing and faintness.
incidence: {12: 0, 30: 5, 55: 9, 80: 4}
female: 0.65
risks: {weight_loss_surgery: 150, recent_surgery: 4}
requires: [previous_abdominal_surgery]
duration: [1w, 1y]
choices: {onset: [gradual, sudden], severity: [moderate]}
opens: [diarrhoea, abdominal_pain, dizziness, palpitations, sweating]
findings:
  0.86: [symptoms_soon_after_eating, diarrhoea_after_meals]
  usual: [abdominal_pain, abdominal_pain_after_meals, abdominal_pain_cramping, diarrhoea, nausea, dizziness,
      lightheaded, sweating, palpitations]
  common: [facial_flushing, bloating, symptoms_recurrent, fatigue, fast_pulse, diarrhoea_watery,
      abdominal_pain_recurrent]
  occasional: [tremor, early_fullness, vomiting, vomiting_after_meals, general_weakness, low_blood_sugar, weight_loss,
      bowel_urgency]
  0.15: [symptoms_eased_by_sugar, hot_flushes, pallor, daytime_sleepiness, cold_sweat, belching]
  0.08: [fainting, increased_appetite, poor_concentration, flatulence]
  against: [fever, blood_in_stool]
urgency: soon
lasts: ongoing
advice: [Eat small meals and avoid sugary food., 'Drink between meals, not with them.']
watch: [You faint or become confused.]
