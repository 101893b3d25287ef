name: Geographic tongue
lay: Map-like tongue patches
aka: [benign migratory glossitis, erythema migrans linguae, wandering rash of the tongue]
icd10: K14.1
about: Harmless smooth red patches with pale edges move around the tongue.
incidence: {0: 5, 5: 45, 30: 55, 80: 20}
female: 0.6
risks: {psoriasis_history: 3, atopy: 1.6}
duration: [1w, 1y]
choices: {onset: [gradual, days], severity: [mild]}
opens: [sore_tongue, white_patches_mouth, tongue_map_patches]
findings:
  always: [tongue_map_patches]
  usual: [sore_tongue]
  0.6: [symptoms_recurrent]
  common: [white_patches_mouth]
  0.3: [mouth_burning]
  occasional: [mouth_pain]
  0.1: [taste_change, strawberry_tongue]
  rare: [mouth_ulcers]
  against: [fever, white_patches_mouth_wipe_off, weight_loss]
urgency: self_care
lasts: ongoing
advice: [Avoid spicy or sharp foods if they sting.]
watch: [One patch stays in the same place for three weeks.]
