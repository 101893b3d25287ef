name: Pellagra
lay: Lack of vitamin B3
aka: [niacin deficiency, nicotinic acid deficiency, vitamin B3 deficiency]
icd10: E52
about: A lack of niacin causes a rash in sunlight, diarrhoea and muddled thinking.
incidence: {5: 0, 40: 0.2, 80: 0.3}
female: 0.45
risks: {heavy_alcohol: 20, restricted_diet: 15, underweight: 5, weight_loss_surgery: 5}
duration: [3w, 8mo]
choices: {onset: [gradual], severity: [moderate]}
opens: [rash, diarrhoea, memory_loss]
findings:
  always: [rash]
  usual: [rash_sun_exposed, rash_scaly, rash_hands, diarrhoea, fatigue]
  common: [rash_neck, rash_red, rash_face, rash_arms, sore_tongue, memory_loss, confusion, weight_loss, appetite_loss,
      irritability, dark_patches, rash_thickened, rash_sharp_edge, diarrhoea_watery, diarrhoea_over_4_weeks]
  occasional: [low_mood, insomnia, mouth_corner_cracks, abdominal_pain, nausea, general_weakness, rash_painful,
      rash_peeling, rash_itchy, rash_feet, rash_legs, poor_concentration, skin_darkening, personality_change, dry_skin,
      vomiting, headache, difficulty_swallowing]
  rare: [hallucinations, numbness]
urgency: today
lasts: [2w, 2mo]
resources: [labs]
advice: [Cover your skin in the sun and tell the doctor what you eat.]
watch: [You become confused or cannot keep fluids down.]
