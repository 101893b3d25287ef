name: Chronic pancreatitis
lay: Long-term damage to the pancreas
aka: [chronic alcoholic pancreatitis, chronic calcific pancreatitis, pancreatic exocrine insufficiency,
    chronic relapsing pancreatitis]
icd10: K86.1
about: The pancreas is scarred. It causes repeated pain, greasy poo and weight loss.
incidence: {8: 0.3, 30: 8, 50: 28, 80: 18}
female: 0.3
risks: {heavy_alcohol: 12, pancreatitis_history: 40, smoker: 3, diabetes: 2.5, gallstone_history: 1.5}
duration: [2mo, 4y]
choices: {onset: [gradual], severity: [moderate, severe]}
opens: [abdominal_pain, diarrhoea, weight_loss]
findings:
  0.9: [abdominal_pain, abdominal_pain_upper_middle]
  0.7: [abdominal_pain_to_back, abdominal_pain_recurrent, abdominal_pain_after_meals, weight_loss, diarrhoea,
      diarrhoea_greasy, diarrhoea_over_4_weeks]
  common: [back_pain_upper]
  0.4: [nausea, abdominal_pain_better_leaning_forward, abdominal_pain_after_fatty_food, abdominal_pain_dull,
      abdominal_pain_tender, appetite_loss, bloating, symptoms_recurrent, pale_stool, fatigue]
  occasional: [vomiting, flatulence, abdominal_pain_left_upper, abdominal_pain_constant, abdominal_pain_severe,
      back_pain, high_blood_sugar, raised_hba1c]
  0.1: [thirst, polyuria, jaundice, weight_loss_despite_eating, general_weakness, indigestion, muscle_wasting,
      abdominal_pain_at_night, abdominal_pain_sharp, low_vitamin_d, early_fullness, abdominal_pain_right_upper]
  against: [fever]
urgency: soon
lasts: ongoing
resources: [labs, scan]
care: [stop_smoking]
advice: [Get help to stop alcohol., Eat small meals often.]
watch: ['The pain is severe, you keep vomiting or you turn yellow.']
