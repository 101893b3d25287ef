name: Functional dyspepsia
lay: Indigestion with no damage to the stomach
aka: [dyspepsia, non-ulcer dyspepsia, indigestion, postprandial distress syndrome, epigastric pain syndrome]
icd10: K30
about: The stomach is too sensitive or slow to settle after food. It is not harmed.
incidence: {3: 0, 12: 250, 25: 900, 50: 900, 80: 600}
female: 0.6
risks: {anxiety_history: 2, recent_stress: 2, recent_gastroenteritis: 1.5, smoker: 1.3, high_caffeine: 1.4,
    irritable_bowel_history: 2.5, depression_history: 1.5, acid_suppressant: 1.5, nsaid_use: 1.3}
duration: [2w, 2y]
choices: {onset: [gradual, days], severity: [mild, moderate]}
opens: [indigestion, abdominal_pain, bloating, early_fullness, belching]
findings:
  usual: [indigestion, abdominal_pain, abdominal_pain_upper_middle, abdominal_pain_after_meals,
      abdominal_pain_recurrent]
  0.6: [bloating, early_fullness]
  common: [belching, nausea, abdominal_pain_burning, symptoms_recurrent]
  0.36: [abdominal_pain_dull, symptoms_worse_with_stress, symptoms_soon_after_eating]
  occasional: [heartburn, flatulence, appetite_loss, abdominal_pain_after_fatty_food,
      abdominal_pain_eased_by_food_or_antacid, abdominal_pain_empty_stomach, abdominal_pain_tender,
      abdominal_pain_central]
  0.1: [anxiety, acid_regurgitation, fatigue, abdominal_pain_cramping, abdominal_pain_left_upper, abdominal_swelling,
      abdominal_pain_right_upper, abdominal_pain_constant, bloating_persistent]
  rare: [vomiting, insomnia]
  against: [weight_loss, fever, difficulty_swallowing, abdominal_pain_severe, abdominal_pain_eased_by_stool,
      abdominal_pain_at_night, black_stool, jaundice]
urgency: soon
lasts: [2w, 1y]
care: [antacid]
advice: ['Eat smaller meals, slowly.', 'Cut down on fatty food, coffee and alcohol.']
watch: ['You lose weight, keep vomiting or find it hard to swallow.']
