name: Infective or pill oesophagitis
lay: Infected or burnt food pipe
aka: [oesophageal candidiasis, candida esophagitis, herpes oesophagitis, pill esophagitis, infectious esophagitis]
icd10: K20.80
about: The food pipe is raw from an infection or a tablet that stuck. Swallowing hurts.
incidence: {0: 1, 20: 12, 50: 20, 80: 35}
risks: {inhaled_steroid: 4, weak_immunity: 15, hiv: 10, steroid_use: 4, recent_antibiotics: 5, diabetes: 2,
    new_medicine: 3, osteoporosis_history: 3, chemotherapy: 3, nsaid_use: 1.5}
duration: [2d, 3w]
choices: {onset: [days, hours], severity: [moderate, severe]}
opens: [painful_swallowing, difficulty_swallowing, chest_pain]
findings:
  0.9: [painful_swallowing]
  0.78: [chest_pain_on_swallowing]
  0.65: [difficulty_swallowing, difficulty_swallowing_solids, chest_pain, chest_pain_central,
      white_patches_mouth_wipe_off]
  common: [chest_pain_burning, chest_pain_after_meals, abdominal_pain_upper_middle]
  0.3: [white_patches_mouth, heartburn, appetite_loss, sore_throat, chest_pain_sharp, difficulty_swallowing_liquids]
  occasional: [weight_loss, nausea, fever, fatigue, abdominal_pain, chest_pain_sudden]
  0.1: [lump_in_throat_feeling, malaise, drooling, acid_regurgitation, food_regurgitation]
  0.08: [mouth_ulcers, mouth_pain, taste_change, vomiting, sore_tongue, chest_pain_to_back]
  against: [chest_pain_on_exertion]
urgency: today
raises:
  - {when: {all: [fever, weak_immunity]}, to: emergency}
lasts: [1w, 3w]
resources: [labs]
care: [fluids]
advice: ['Choose soft, cool food.', 'Take tablets sitting up, with a full glass of water.']
watch: ['You cannot swallow drinks, or you vomit blood.']
