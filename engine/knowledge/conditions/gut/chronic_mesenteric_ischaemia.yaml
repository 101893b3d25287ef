name: Chronic mesenteric ischaemia
lay: Narrowed arteries to the gut
aka: [chronic mesenteric ischemia, intestinal angina, mesenteric angina, abdominal angina]
icd10: K55.1
about: The arteries to the gut are narrow. Eating brings pain, so people eat less and lose weight.
incidence: {35: 0, 55: 2, 75: 10}
female: 0.68
risks: {smoker: 4, peripheral_artery_history: 10, heart_disease: 3, high_cholesterol: 2, hypertension: 2,
    diabetes: 1.5, ex_smoker: 2, previous_stroke: 2}
duration: [2mo, 18mo]
choices: {onset: [gradual], severity: [moderate, severe]}
opens: [abdominal_pain, weight_loss]
findings:
  always: [abdominal_pain]
  0.92: [abdominal_pain_after_meals, weight_loss]
  0.6: [abdominal_pain_recurrent, abdominal_pain_upper_middle, abdominal_pain_cramping, symptoms_recurrent]
  0.51: [abdominal_pain_dull, symptoms_soon_after_eating, arterial_bruit]
  0.35: [abdominal_pain_central, appetite_loss, restricting_food, early_fullness, nausea]
  occasional: [diarrhoea, bloating, fatigue, vomiting, abdominal_pain_severe, absent_foot_pulses,
      abdominal_pain_all_over, general_weakness]
  0.1: [constipation, indigestion, muscle_wasting, abdominal_pain_to_back]
  against: [fever, abdominal_pain_eased_by_food_or_antacid]
urgency: soon
lasts: ongoing
resources: [labs, scan]
care: [stop_smoking]
advice: [Eat small meals often.]
watch: [The pain becomes severe or does not ease.]
