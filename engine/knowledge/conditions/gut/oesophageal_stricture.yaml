name: Benign oesophageal stricture
lay: Narrowed food pipe
aka: [esophageal stricture, peptic stricture, Schatzki ring, oesophageal web, Plummer-Vinson syndrome]
icd10: K22.2
about: Scarring has narrowed the food pipe, often after years of acid reflux. It can be stretched open.
incidence: {0: 1, 25: 4, 50: 20, 80: 90}
risks: {reflux_history: 8, acid_suppressant: 3, radiation_exposure: 3, nsaid_use: 1.5, anaemia_history: 2,
    hernia_history: 1.5}
duration: [4w, 2y]
choices: {onset: [gradual], severity: [moderate, mild]}
opens: [difficulty_swallowing, food_regurgitation]
findings:
  always: [difficulty_swallowing, difficulty_swallowing_solids]
  0.6: [difficulty_swallowing_progressive, heartburn, chest_pain_central, chest_pain_after_meals]
  0.36: [difficulty_swallowing_intermittent, chest_pain_on_swallowing]
  0.35: [food_regurgitation, acid_regurgitation, symptoms_recurrent, heartburn_worse_lying]
  occasional: [chest_pain, chest_pain_burning, painful_swallowing, weight_loss, lump_in_throat_feeling, indigestion]
  0.08: [cough, cough_after_eating, vomiting, vomiting_after_meals, food_stuck_now, belching, hiccups, fatigue,
      low_haemoglobin, chest_pain_pressure, throat_clearing, sore_tongue, low_ferritin, pallor]
  against: [appetite_loss, difficulty_swallowing_liquids, fever]
urgency: soon
lasts: [2w, 3mo]
advice: [Eat soft food in small bites., 'Trouble swallowing always needs a camera test, so book this week.']
watch: ['Food gets stuck, or you cannot swallow drinks.']
