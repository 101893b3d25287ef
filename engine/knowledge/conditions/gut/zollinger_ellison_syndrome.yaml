name: Zollinger-Ellison syndrome
lay: A growth that causes too much stomach acid
aka: [gastrinoma, gastrin-secreting tumour, ZES]
icd10: E16.4
about: A small growth makes the stomach pour out acid. Ulcers keep coming back, often with diarrhoea.
incidence: {10: 0, 45: 0.25, 80: 0.1}
female: 0.44
risks: {ulcer_history: 30, acid_suppressant: 10, kidney_stone_history: 3, family_same_problem: 3}
duration: [3mo, 5y]
choices: {onset: [gradual], severity: [moderate, severe]}
opens: [abdominal_pain, diarrhoea, heartburn]
findings:
  usual: [abdominal_pain, abdominal_pain_upper_middle, abdominal_pain_burning, abdominal_pain_recurrent, diarrhoea,
      diarrhoea_over_4_weeks, heartburn, symptoms_recurrent]
  common: [diarrhoea_watery, diarrhoea_greasy, indigestion, nausea, abdominal_pain_at_night,
      abdominal_pain_empty_stomach, weight_loss]
  occasional: [vomiting, acid_regurgitation, black_stool, fatigue, appetite_loss, bloating,
      abdominal_pain_eased_by_food_or_antacid, abdominal_pain_after_meals, abdominal_pain_tender, abdominal_pain_dull,
      belching]
  rare: [high_calcium, difficulty_swallowing, vomiting_blood, low_haemoglobin, facial_flushing]
  against: [fever]
urgency: soon
lasts: ongoing
resources: [labs, scan, specialist]
advice: [Keep taking any acid medicine that was prescribed.]
watch: ['You vomit blood, pass black poo or get sudden severe pain.']
