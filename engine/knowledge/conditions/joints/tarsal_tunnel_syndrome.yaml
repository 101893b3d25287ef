name: Tarsal tunnel syndrome
lay: A trapped nerve at the ankle
aka: [posterior tibial nerve entrapment, posterior tibial neuralgia, tibial nerve compression at the ankle]
icd10: G57.50
about: A nerve is squeezed on the inner side of the ankle. The sole burns or tingles.
incidence: {10: 0, 45: 10, 80: 6}
female: 0.58
risks: {previous_joint_injury: 3, running_or_jumping_sport: 2.5, obesity: 1.7, diabetes: 1.6}
duration: [3w, 1y]
choices: {onset: [gradual], severity: [mild, moderate]}
opens: [foot_pain, numbness, burning_nerve_pain, ankle_pain]
findings:
  usual: [foot_pain, numbness, numbness_feet, burning_nerve_pain, pain_worse_with_use]
  common: [ankle_pain, heel_pain, numbness_at_night, tinel_phalen_positive]
  occasional: [foot_pain_midfoot, forefoot_pain, toe_pain, limp]
  rare: [foot_swelling, muscle_cramps, insomnia, pain_from_light_touch]
  against: [numbness_hands, numbness_both_sides, back_pain]
urgency: soon
lasts: [6w, 6mo]
advice: [Wear supportive shoes and cut down on long standing.]
watch: ['The foot turns weak, cold or blue.']
