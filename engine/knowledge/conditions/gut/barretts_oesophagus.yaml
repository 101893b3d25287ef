name: Barrett's oesophagus
lay: Gullet lining changed by acid
aka: [Barrett esophagus, Barrett's esophagus, columnar-lined oesophagus]
icd10: K22.70
about: Years of acid reflux have changed the lining of the gullet. It needs checks with a camera.
incidence: {20: 0, 40: 8, 62: 50, 85: 40}
female: 0.3
risks: {reflux_history: 10, acid_suppressant: 4, obesity: 2.2, smoker: 1.8, hernia_history: 2}
duration: [1y, 10y]
choices:
  onset: [gradual]
  severity: [mild, moderate]
opens: [heartburn, acid_regurgitation, indigestion]
findings:
  always: [heartburn]
  usual: [acid_regurgitation, heartburn_worse_lying, symptoms_recurrent]
  common: [indigestion, belching]
  occasional: [chest_pain, chest_pain_burning, chest_pain_after_meals, difficulty_swallowing, difficulty_swallowing_solids,
    abdominal_pain, abdominal_pain_upper_middle, abdominal_pain_burning, cough, cough_at_night, hoarse_voice, food_regurgitation,
    nausea]
  rare: [throat_clearing, sore_throat, bad_breath]
  against: [weight_loss, fever]
urgency: soon
care: [antacid]
lasts: ongoing
resources: [specialist]
advice: [Avoid late meals and ask about a camera test.]
watch: ['Food sticks, you lose weight or you vomit blood.']
