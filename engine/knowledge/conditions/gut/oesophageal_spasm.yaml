name: Oesophageal spasm
lay: Cramp of the food pipe
aka: [diffuse esophageal spasm, distal oesophageal spasm, nutcracker oesophagus, corkscrew oesophagus,
    jackhammer esophagus]
icd10: K22.4
about: The muscle of the food pipe cramps. It causes bouts of chest pain and makes food stick.
incidence: {10: 0, 25: 4, 55: 15, 80: 18}
female: 0.58
risks: {reflux_history: 3, anxiety_history: 2, opioid_use: 2, recent_stress: 1.5}
duration: [1d, 2y]
choices: {onset: [sudden, gradual], severity: [moderate, severe]}
opens: [chest_pain, difficulty_swallowing]
findings:
  0.88: [chest_pain, chest_pain_central]
  0.78: [difficulty_swallowing_intermittent]
  usual: [difficulty_swallowing, difficulty_swallowing_solids, difficulty_swallowing_liquids, symptoms_recurrent,
      chest_pain_after_meals, back_pain_upper]
  0.56: [chest_pain_on_swallowing]
  common: [chest_pain_pressure, chest_pain_at_rest, chest_pain_sudden]
  0.3: [chest_pain_severe, chest_pain_to_back, chest_pain_sharp, food_regurgitation, heartburn, painful_swallowing,
      lump_in_throat_feeling, chest_tightness]
  0.21: [symptoms_worse_with_stress, chest_pain_at_night]
  occasional: [symptoms_soon_after_eating]
  0.12: [chest_pain_to_arm_or_jaw, chest_pain_burning, chest_pain_over_15_minutes, acid_regurgitation, anxiety,
      belching]
  0.1: [chest_pain_fleeting, indigestion, back_pain]
  against: [chest_pain_on_exertion, weight_loss, difficulty_swallowing_progressive, fever]
urgency: soon
lasts: ongoing
resources: [ecg_xray]
advice: [Eat slowly and avoid very hot or cold drinks., New chest pain needs a heart check first.]
watch: ['Chest pain lasts over 15 minutes, or comes with sweating or breathlessness.']
