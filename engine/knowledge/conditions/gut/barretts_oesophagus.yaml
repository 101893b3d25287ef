name: Barrett's oesophagus
lay: Gullet lining changed by acid
aka: [Barrett esophagus, Barrett's esophagus, columnar-lined oesophagus]
icd10: K22.70
about: Years of acid reflux have changed the lining of the gullet. It needs checks with a camera.
incidence: {20: 0, 40: 6, 62: 35, 85: 30}
female: 0.3
risks: {reflux_history: 10, acid_suppressant: 4, obesity: 2.2, smoker: 1.8, hernia_history: 2}
duration: [1y, 10y]
choices: {onset: [gradual], severity: [mild, moderate]}
opens: [heartburn, acid_regurgitation, indigestion]
findings:
  always: [heartburn]
  usual: [acid_regurgitation, heartburn_worse_lying, symptoms_recurrent]
  common: [indigestion, belching, chest_pain_central, cough_dry]
  occasional: [chest_pain, chest_pain_burning, chest_pain_after_meals, difficulty_swallowing,
      difficulty_swallowing_solids, abdominal_pain, abdominal_pain_upper_middle, abdominal_pain_burning, cough,
      cough_at_night, hoarse_voice, food_regurgitation, nausea, abdominal_pain_after_meals,
      abdominal_pain_eased_by_food_or_antacid, abdominal_pain_recurrent, chest_pain_at_night, chest_pain_at_rest,
      chest_pain_worse_lying, cough_after_eating, cough_over_3_weeks, cough_worse_lying,
      difficulty_swallowing_intermittent, hoarse_voice_over_3_weeks]
  rare: [throat_clearing, sore_throat, bad_breath, abdominal_pain_after_fatty_food, abdominal_pain_at_night, bloating,
      symptoms_soon_after_eating]
  against: [weight_loss, fever]
urgency: soon
lasts: ongoing
resources: [specialist]
care: [antacid]
advice: [Avoid late meals and ask about a camera test.]
watch: ['Food sticks, you lose weight or you vomit blood.']
