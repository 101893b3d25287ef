name: Eosinophilic oesophagitis
lay: Allergic swelling of the food pipe
aka: [eosinophilic esophagitis, EoE, allergic oesophagitis]
icd10: K20.0
about: An allergy makes the food pipe stiff and swollen. Solid food sticks on the way down.
incidence: {0: 2, 8: 10, 30: 18, 55: 9, 80: 2}
female: 0.27
risks: {atopy: 5, asthma_history: 3, family_atopy: 2, severe_allergy_history: 3, acid_suppressant: 2,
    reflux_history: 1.5}
duration: [2mo, 5y]
choices: {onset: [gradual], severity: [moderate, mild]}
opens: [difficulty_swallowing, heartburn, chest_pain]
findings:
  0.92: [difficulty_swallowing, difficulty_swallowing_solids]
  0.72: [difficulty_swallowing_intermittent]
  0.55: [symptoms_recurrent, abdominal_pain_upper_middle]
  0.36: [chest_pain_on_swallowing]
  0.35: [heartburn, chest_pain, chest_pain_central, chest_pain_after_meals, food_regurgitation, raised_eosinophils]
  occasional: [painful_swallowing, lump_in_throat_feeling, acid_regurgitation, vomiting, vomiting_after_meals,
      difficulty_swallowing_progressive, chest_pain_burning, chest_pain_pressure]
  0.1: [abdominal_pain, nausea, food_stuck_now, poor_feeding, poor_growth, throat_clearing, weight_loss]
  0.08: [chest_tightness, cough, indigestion, appetite_loss]
  against: [fever, difficulty_swallowing_liquids]
varies:
  - when: age < 10y
    findings:
      common: [vomiting, abdominal_pain, poor_feeding, difficulty_swallowing]
      occasional: [poor_growth]
urgency: soon
lasts: ongoing
advice: ['Chew well, eat slowly and sip water with meals.']
watch: [Food gets stuck and you cannot swallow your spit.]
