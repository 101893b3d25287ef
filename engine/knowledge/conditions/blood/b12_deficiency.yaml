name: Vitamin B12 deficiency
lay: Low vitamin B12
aka: [cobalamin deficiency, B12 deficiency anaemia, subacute combined degeneration, megaloblastic anaemia]
icd10: D51.9
about: Too little vitamin B12 causes anaemia and can harm nerves. Injections or tablets put it right.
incidence: {0: 2, 15: 18, 40: 64, 65: 160, 85: 310}
female: 0.6
risks: {restricted_diet: 6, metformin: 3, acid_suppressant: 1.8, weight_loss_surgery: 8, autoimmune_history: 3,
    thyroid_history: 2, inflammatory_bowel_history: 3, heavy_alcohol: 1.6, coeliac_history: 3, family_autoimmune: 1.8,
    novel_drug_use: 3, anaemia_history: 2, type_1_diabetes: 2}
duration: [1mo, 2y]
choices: {onset: [gradual], severity: [mild, moderate]}
opens: [fatigue, numbness, sore_tongue, unsteady, memory_loss, recurrent_falls]
findings:
  always: [low_b12]
  usual: [fatigue, large_red_cells, low_haemoglobin, numbness_feet, numbness_both_sides, breathlessness_on_exertion]
  0.6: [numbness]
  common: [pallor, sore_tongue, numbness_hands, general_weakness, lightheaded]
  0.35: [breathlessness, dizziness]
  0.3: [unsteady]
  occasional: [memory_loss, poor_concentration, palpitations, low_mood, irritability, mouth_ulcers,
      mouth_corner_cracks, appetite_loss, weight_loss, headache, reduced_exercise_tolerance, numbness_leg,
      absent_reflexes, mouth_burning, clumsiness, leg_weakness, autoantibodies_positive, memory_loss_progressive]
  0.1: [recurrent_falls]
  0.08: [constipation]
  rare: [jaundice, diarrhoea, limb_weakness, burning_nerve_pain, vision_change, confusion, tinnitus, taste_change,
      pale_patches, muscle_cramps, fast_pulse, abdominal_pain, bloating, erectile_dysfunction, skin_darkening,
      developmental_delay, blurred_vision, indigestion, personality_change, muscle_stiffness]
  against: [fever]
urgency: soon
raises:
  - {when: {any: [limb_weakness, unsteady]}, to: today}
lasts: [1mo, 6mo]
resources: [labs]
advice: [Have a blood test before starting supplements.]
watch: ['Your walking worsens, or you are breathless at rest.']
