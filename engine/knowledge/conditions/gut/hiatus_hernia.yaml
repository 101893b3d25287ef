name: Hiatus hernia
lay: Part of the stomach pushing up into the chest
aka: [hiatal hernia, sliding hiatus hernia, paraoesophageal hernia, rolling hiatus hernia]
icd10: K44.9
about: The top of the stomach has slid up into the chest. This lets acid and food come back up.
incidence: {10: 0, 25: 40, 50: 220, 75: 400}
female: 0.55
risks: {obesity: 3, reflux_history: 4, hernia_history: 3, pregnant: 2, smoker: 1.3, acid_suppressant: 2}
duration: [4w, 3y]
choices: {onset: [gradual], severity: [mild, moderate]}
opens: [heartburn, acid_regurgitation, chest_pain, food_regurgitation, belching]
findings:
  usual: [heartburn, heartburn_worse_lying, acid_regurgitation, difficulty_swallowing_solids]
  0.55: [belching, chest_pain_after_meals, chest_pain_central, chest_pain_burning, chest_pain_worse_lying,
      abdominal_pain_upper_middle, abdominal_pain_after_meals]
  common: [cough_at_night, cough_dry]
  0.4: [chest_pain]
  0.35: [food_regurgitation, indigestion, abdominal_pain, bloating, early_fullness, symptoms_recurrent,
      abdominal_pain_burning, abdominal_pain_eased_by_food_or_antacid]
  0.3: [chest_pain_at_night, cough_worse_lying, difficulty_swallowing_intermittent]
  occasional: [nausea, cough, cough_after_eating, hiccups, difficulty_swallowing]
  0.1: [breathlessness, hoarse_voice, bad_breath, vomiting, vomiting_after_meals, lump_in_throat_feeling,
      chest_tightness, low_haemoglobin, throat_clearing, sore_throat, chest_pain_pressure, taste_change, fatigue]
  against: [fever, chest_pain_on_exertion]
urgency: soon
lasts: ongoing
care: [antacid]
advice: [Eat small meals and stay upright afterwards., Raise the head of your bed.]
watch: ['You get severe chest or belly pain, or retch with nothing coming up.', Food sticks or you vomit blood.]
