name: Pernicious anaemia
lay: Pernicious anaemia
aka: [pernicious anemia, Addison-Biermer anaemia, autoimmune B12 deficiency]
icd10: D51.0
about: The immune system stops the stomach taking in vitamin B12. This harms the blood and nerves.
incidence: {10: 0, 30: 5, 60: 28, 82: 55}
female: 0.62
risks: {autoimmune_history: 6, thyroid_history: 4, type_1_diabetes: 3, family_autoimmune: 3, anaemia_history: 2,
    restricted_diet: 0.5}
duration: [4w, 1y]
choices: {onset: [gradual], severity: [moderate, mild]}
opens: [fatigue, numbness, sore_tongue, breathlessness, unsteady, memory_loss, pallor]
findings:
  always: [low_b12]
  usual: [fatigue, large_red_cells, low_haemoglobin, autoantibodies_positive, numbness_feet, numbness_both_sides,
      breathlessness_on_exertion]
  0.6: [numbness, pallor]
  common: [sore_tongue, general_weakness, breathlessness, numbness_hands, dizziness, lightheaded]
  0.3: [unsteady, memory_loss]
  occasional: [poor_concentration, palpitations, appetite_loss, weight_loss, low_mood, irritability, headache,
      mouth_corner_cracks, mouth_ulcers, reduced_exercise_tolerance, absent_reflexes, vision_change]
  rare: [jaundice, diarrhoea, indigestion, pale_patches, limb_weakness, blurred_vision, clumsiness, leg_weakness,
      mouth_burning, numbness_leg]
  against: [fever]
urgency: soon
lasts: [2mo, 6mo]
resources: [labs]
advice: [Ask for a blood test before starting any vitamins.]
watch: ['You become unsteady, confused or short of breath at rest.']
