name: Irritable bowel syndrome
lay: Irritable bowel
aka: [IBS, spastic colon, irritable colon]
icd10: K58.9
about: The bowel is oversensitive, causing cramps, bloating and changes in poo. It comes and goes, and does not damage the gut.
incidence: {3: 0, 10: 300, 25: 1200, 45: 850, 75: 350}
female: 0.68
risks: {recent_stress: 2, anxiety_history: 2.2, depression_history: 1.7, recent_gastroenteritis: 2,
    irritable_bowel_history: 10}
duration: [6w, 4y]
choices: {onset: [gradual], severity: [moderate, mild]}
opens: [abdominal_pain, bloating, diarrhoea, constipation, alternating_bowel_habit]
findings:
  0.95: [abdominal_pain]
  0.85: [abdominal_pain_recurrent, abdominal_pain_cramping]
  usual: [abdominal_pain_eased_by_stool, bloating, symptoms_recurrent, diarrhoea_over_4_weeks, hard_stools]
  0.55: [diarrhoea, abdominal_pain_lower, flatulence, symptoms_worse_with_stress]
  common: [constipation, alternating_bowel_habit, abdominal_pain_after_meals, change_in_bowel_habit, straining,
      abdominal_pain_eased_by_wind]
  0.3: [mucus_in_stool, bowel_urgency, tenesmus, fatigue, abdominal_pain_left_lower, abdominal_pain_all_over,
      diarrhoea_after_meals]
  occasional: [abdominal_swelling, nausea, anxiety, indigestion, belching, bloating_persistent, well_between_symptoms,
      diarrhoea_watery, abdominal_pain_dull, abdominal_pain_central, abdominal_pain_lower_middle,
      abdominal_pain_tender, symptoms_soon_after_eating]
  0.1: [diarrhoea_after_dairy, diarrhoea_after_wheat, back_pain, abdominal_pain_sharp, abdominal_pain_right_lower,
      abdominal_pain_after_fatty_food, symptoms_before_periods, early_fullness, heartburn, insomnia]
  rare: [urinary_frequency, low_mood, bowel_incontinence]
  against: [fever, weight_loss, blood_in_stool, diarrhoea_at_night, abdominal_pain_at_night, abdominal_pain_constant,
      vomiting, raised_crp_or_esr, low_haemoglobin]
urgency: soon
lasts: ongoing
care: [fluids, keep_moving]
advice:
  - Eat regular meals, and keep a diary of food, stress and symptoms.
  - Simple tests can rule out other causes.
  - Do not cut out wheat before those tests.
watch:
  - You lose weight, see blood in the poo, or are woken by pain or diarrhoea.
  - The symptoms are new and you are over 50.
