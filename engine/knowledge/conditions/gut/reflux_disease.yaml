name: Gastro-oesophageal reflux disease
lay: Acid reflux
aka: [GERD, GORD, gastroesophageal reflux disease, reflux oesophagitis, heartburn]
icd10: K21.9
about: Stomach acid rises into the food pipe and makes it burn. It is often worse after meals or lying down.
incidence: {0: 0, 2: 100, 10: 400, 25: 1800, 50: 3000, 80: 2600}
risks: {reflux_history: 6, obesity: 2, pregnant: 4, smoker: 1.5, heavy_alcohol: 1.5, high_caffeine: 1.4,
    nsaid_use: 1.3, acid_suppressant: 2, glp1_agonist: 2, hernia_history: 1.5, asthma_history: 1.3, recent_stress: 1.2}
duration: [3d, 2y]
choices: {onset: [gradual, days, hours], severity: [mild, moderate]}
opens: [heartburn, acid_regurgitation, chest_pain, indigestion, abdominal_pain]
findings:
  0.85: [heartburn]
  usual: [heartburn_worse_lying, chest_pain_burning, chest_pain_central, chest_pain_after_meals,
      abdominal_pain_upper_middle, abdominal_pain_burning, cough_dry]
  0.6: [acid_regurgitation, symptoms_recurrent, chest_pain_worse_lying, abdominal_pain_after_meals]
  common: [chest_pain, indigestion, belching, abdominal_pain_eased_by_food_or_antacid, abdominal_pain_recurrent,
      cough_at_night, cough_after_eating, cough_over_3_weeks, chest_pain_at_rest]
  0.4: [difficulty_swallowing_intermittent, hoarse_voice_over_3_weeks]
  0.35: [chest_pain_at_night, cough_worse_lying]
  0.3: [abdominal_pain]
  occasional: [nausea, bloating, cough, throat_clearing, abdominal_pain_after_fatty_food, abdominal_pain_at_night,
      symptoms_soon_after_eating]
  0.12: [hoarse_voice, sore_throat, lump_in_throat_feeling, bad_breath, food_regurgitation, taste_change, insomnia]
  0.1: [symptoms_worse_with_stress, chest_pain_pressure, chest_pain_dull, chest_pain_on_swallowing,
      chest_pain_to_back, abdominal_pain_dull]
  rare: [difficulty_swallowing, vomiting, early_fullness, hiccups, chest_tightness, painful_swallowing, wheeze,
      flatulence, drooling, difficulty_swallowing_solids]
  against: [chest_pain_on_exertion, fever, weight_loss, difficulty_swallowing_progressive, cold_sweat]
urgency: self_care
raises:
  - {when: difficulty_swallowing, to: soon}
  - {when: {any: [duration >= 3w, age >= 55y, age < 12y]}, to: soon}
service: pharmacy
lasts: [1w, 8w]
care: [antacid, stop_smoking]
advice:
  - Eat smaller meals, and nothing for three hours before bed.
  - Raise the head of the bed.
  - Cut down on foods and drinks that set it off.
watch:
  - Call an ambulance for chest pain that is tight, spreads, or comes with sweating or breathlessness.
  - Food sticks, or you lose weight.
  - You vomit blood or pass black poo.
