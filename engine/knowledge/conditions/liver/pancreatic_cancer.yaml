name: Pancreatic cancer
lay: Cancer of the pancreas
aka: [pancreatic adenocarcinoma, carcinoma of the head of the pancreas, pancreatic carcinoma, pancreatic neoplasm]
icd10: C25.9
about: A growth has formed in the pancreas. It can cause weight loss, yellow skin and pain through to the back.
incidence: {25: 0, 42: 3, 60: 28, 80: 95}
risks: {smoker: 2.3, diabetes: 2.2, pancreatitis_history: 6, heavy_alcohol: 1.6, obesity: 1.4, family_same_problem: 2,
    ex_smoker: 1.4}
duration: [2w, 6mo]
choices: {onset: [gradual], severity: [moderate]}
opens: [jaundice, weight_loss, abdominal_pain, back_pain, itching, dark_urine]
findings:
  0.86: [weight_loss]
  0.85: [itching_all_over]
  0.65: [jaundice, appetite_loss, fatigue, abdominal_pain, abdominal_pain_upper_middle, abdominal_pain_to_back,
      abdominal_pain_dull, raised_bilirubin, raised_alkaline_phosphatase, diarrhoea_greasy]
  0.55: [dark_urine, pale_stool]
  common: [abdominal_pain_constant, nausea, itching, raised_liver_enzymes, back_pain_upper, back_pain_at_night]
  0.35: [back_pain]
  0.25: [diarrhoea, general_weakness, abdominal_pain_at_night, abdominal_pain_after_meals,
      abdominal_pain_better_leaning_forward, abdominal_pain_right_upper, early_fullness, high_blood_sugar, raised_hba1c]
  0.12: [indigestion, vomiting, bloating, abdominal_lump, low_mood, thirst, malaise, change_in_bowel_habit]
  0.1: [hepatomegaly, constipation, muscle_wasting, abdominal_pain_left_upper, abdominal_pain_tender]
  rare: [tender_vein, abdominal_swelling, polyuria, leg_swelling]
  against: [jaundice_comes_and_goes, fever]
urgency: soon
raises:
  - {when: jaundice, to: today}
  - {when: {all: [jaundice, fever]}, to: emergency}
lasts: ongoing
resources: [labs, scan]
advice: [Ask for an urgent scan., Eat small meals often.]
watch: ['You turn yellow, get a fever or keep vomiting.']
