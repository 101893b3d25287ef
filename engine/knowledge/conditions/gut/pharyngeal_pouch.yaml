name: Pharyngeal pouch
lay: A pouch in the throat that traps food
aka: [Zenker's diverticulum, Zenker diverticulum, hypopharyngeal diverticulum, oesophageal diverticulum]
icd10: K22.5
about: A pouch has formed at the back of the throat. Food collects in it and comes back up later.
incidence: {35: 0, 55: 2, 75: 12}
female: 0.35
duration: [3mo, 4y]
choices: {onset: [gradual], severity: [mild, moderate]}
opens: [difficulty_swallowing, food_regurgitation, bad_breath]
findings:
  0.88: [difficulty_swallowing, difficulty_swallowing_solids, food_regurgitation]
  usual: [bad_breath]
  0.56: [neck_gurgling, vomiting_old_food]
  common: [cough, cough_after_eating, cough_at_night, lump_in_throat_feeling, difficulty_swallowing_progressive]
  0.3: [cough_worse_lying, difficulty_swallowing_intermittent]
  0.28: [weight_loss, neck_lump, throat_clearing, difficulty_swallowing_liquids, symptoms_recurrent]
  0.12: [hoarse_voice, frequent_infections, belching, acid_regurgitation, taste_change, vomiting]
  0.08: [drooling, sore_throat]
  against: [fever, painful_swallowing, neck_lump_hard_growing]
urgency: soon
lasts: [1mo, 6mo]
advice: [Eat slowly and drink water after meals., Stay upright after eating.]
watch: ['You get a fever with a cough, or cannot swallow drinks.']
