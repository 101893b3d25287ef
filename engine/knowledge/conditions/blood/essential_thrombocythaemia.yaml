name: Essential thrombocythaemia
lay: Too many platelets
aka: [essential thrombocytosis, essential thrombocythemia, primary thrombocytosis]
icd10: D47.3
about: The bone marrow makes too many platelets. This can cause clots or bleeding.
incidence: {12: 0, 32: 1, 70: 5}
female: 0.62
risks: {previous_clot: 5, previous_stroke: 3}
duration: [3w, 1y]
choices: {onset: [gradual], severity: [mild, moderate]}
opens: [headache, fatigue, dizziness, burning_nerve_pain, easy_bruising]
findings:
  common: [headache, headache_recurrent, fatigue, dizziness, lightheaded, burning_nerve_pain, numbness,
      numbness_hands, numbness_feet]
  occasional: [foot_pain, hand_pain, vision_change, blurred_vision, visual_aura, easy_bruising, nosebleed, gum_bleeding,
      splenomegaly, itching, fingers_change_colour, no_symptoms, sweating, toe_pain, bleeding_easily,
      poor_concentration, vision_loss_temporary, vision_loss, vertigo]
  rare: [chest_pain, fainting, night_sweats, early_fullness, weight_loss, tinnitus, heavy_periods,
      neuro_symptoms_resolved, one_limb_colour_change, leg_swelling, bruising]
  against: [fever, low_platelets]
urgency: soon
lasts: ongoing
resources: [labs]
advice: [Keep moving and do not smoke.]
watch: ['You have chest pain, a swollen leg or signs of a stroke.']
