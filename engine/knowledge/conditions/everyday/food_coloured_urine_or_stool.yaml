name: Food pigment in urine or stool
lay: Wee or poo coloured by food
aka: [beetroot urine, food dye stool, dietary discolouration of stool, pseudohaematuria]
icd10: R19.5
about: Beetroot, berries, dyes and iron can colour wee or poo. It clears a day or two after you stop having them.
incidence: {0: 80, 3: 250, 15: 70, 50: 70, 85: 50}
risks: {colouring_food_eaten: 150, iron_tablets: 5}
duration: [1h, 2d]
choices: {onset: [sudden, hours], severity: [mild]}
opens: [odd_coloured_urine_or_stool, blood_in_urine, blood_in_stool, black_stool]
findings:
  0.9: [blood_in_urine_painless, black_stool_from_iron_or_bismuth, blood_in_urine_after_beetroot]
  0.6: [odd_coloured_urine_or_stool]
  occasional: [blood_in_urine, no_symptoms]
  0.12: [blood_in_stool, black_stool]
  rare: [dark_urine]
  against: [abdominal_pain, dysuria, fever, lightheaded, weight_loss, flank_pain, blood_in_urine_clots, jaundice,
      urine_blood, diarrhoea, fatigue]
urgency: self_care
raises:
  - {when: duration >= 4d, to: soon}
lasts: [1d, 3d]
advice: [Leave out the food for two days and look again.]
watch: ['The colour stays, or you see clots.', You have pain or feel faint.]
