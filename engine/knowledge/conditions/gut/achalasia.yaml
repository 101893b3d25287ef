name: Achalasia
lay: A food pipe valve that will not relax
aka: [achalasia cardia, oesophageal achalasia, esophageal achalasia, cardiospasm]
icd10: K22.0
about: The valve at the bottom of the food pipe stays shut. Both food and drink are held up.
incidence: {3: 0, 15: 1, 35: 3, 70: 6}
duration: [3mo, 4y]
choices: {onset: [gradual], severity: [moderate]}
opens: [difficulty_swallowing, food_regurgitation, chest_pain, weight_loss, cough]
findings:
  always: [difficulty_swallowing]
  0.85: [difficulty_swallowing_solids, difficulty_swallowing_liquids, food_regurgitation]
  usual: [cough_over_3_weeks, cough_at_night]
  0.6: [weight_loss, difficulty_swallowing_progressive, chest_pain_central, chest_pain_after_meals]
  0.4: [chest_pain, heartburn, cough, symptoms_recurrent, vomiting_after_meals]
  0.36: [chest_pain_on_swallowing, vomiting_old_food, cough_worse_lying]
  0.3: [symptoms_soon_after_eating]
  0.21: [difficulty_swallowing_intermittent]
  occasional: [vomiting, acid_regurgitation, bad_breath, cough_after_eating, chest_tightness, lump_in_throat_feeling,
      chest_pain_pressure, heartburn_worse_lying]
  0.1: [belching, indigestion, chest_pain_burning, chest_pain_at_night, appetite_loss]
  0.08: [hiccups, painful_swallowing, early_fullness, fatigue, frequent_infections]
  against: [fever]
urgency: soon
lasts: ongoing
advice: ['Eat slowly, sitting upright.', Sleep with your head raised.]
watch: [You cannot keep drinks down., You get a fever with a cough.]
