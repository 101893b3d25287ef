name: Gastric cancer
lay: Stomach cancer
aka: [gastric carcinoma, gastric adenocarcinoma, carcinoma of the stomach, linitis plastica]
icd10: C16.9
about: A growth has formed in the stomach. It can cause lasting indigestion, fullness and weight loss.
incidence: {20: 0, 40: 2.5, 60: 16, 80: 60}
female: 0.35
risks: {smoker: 2, ulcer_history: 3, heavy_alcohol: 1.5, anaemia_history: 2, ex_smoker: 1.4, family_same_problem: 2,
    acid_suppressant: 1.5}
duration: [4w, 9mo]
choices: {onset: [gradual], severity: [moderate]}
opens: [abdominal_pain, weight_loss, indigestion, early_fullness, vomiting]
findings:
  0.82: [weight_loss, abdominal_pain_upper_middle]
  usual: [breathlessness_on_exertion, dark_patches_velvety_folds, swollen_glands_above_collarbone]
  0.65: [abdominal_pain, appetite_loss, early_fullness, fatigue, low_haemoglobin, swollen_glands_neck,
      swollen_glands_hard_fixed]
  0.56: [abdominal_pain_dull]
  common: [indigestion, nausea, abdominal_pain_constant, abdominal_pain_after_meals, vomiting_after_meals, low_ferritin]
  0.27: [vomiting, black_stool, bloating, pallor, general_weakness, difficulty_swallowing,
      difficulty_swallowing_solids, difficulty_swallowing_progressive, abdominal_pain_burning, abdominal_pain_tender]
  0.12: [abdominal_lump, heartburn, belching, vomiting_blood, swollen_glands, abdominal_pain_to_back,
      abdominal_pain_at_night, breathlessness, abdominal_swelling, malaise, vomiting_old_food, hepatomegaly,
      abdominal_pain_left_upper, abdominal_pain_recurrent, acid_regurgitation]
  rare: [jaundice, dizziness]
  0.02: [dark_patches]
urgency: soon
lasts: ongoing
resources: [labs]
advice: [Ask for an urgent camera test., Eat small meals often.]
watch: ['You vomit blood, pass black poo or cannot keep food down.']
