name: Small intestinal bacterial overgrowth
lay: Too many germs in the small bowel
aka: [SIBO, blind loop syndrome, small bowel bacterial overgrowth]
icd10: K63.8219
about: Too many bacteria live in the small bowel. They make gas and upset digestion.
incidence: {5: 1, 25: 15, 60: 30, 85: 40}
female: 0.62
risks: {previous_abdominal_surgery: 3, weight_loss_surgery: 5, diabetes: 2.5, acid_suppressant: 2.5,
    inflammatory_bowel_history: 4, autoimmune_history: 2, irritable_bowel_history: 2, pancreatitis_history: 3}
duration: [6w, 2y]
choices: {onset: [gradual], severity: [mild, moderate]}
opens: [bloating, diarrhoea, flatulence]
findings:
  0.88: [bloating]
  usual: [flatulence, diarrhoea, diarrhoea_over_4_weeks]
  common: [abdominal_pain, abdominal_pain_cramping, abdominal_pain_after_meals, abdominal_pain_recurrent,
      abdominal_swelling, diarrhoea_watery, diarrhoea_greasy, fatigue, bloating_persistent, low_b12]
  occasional: [weight_loss, belching, nausea, early_fullness, indigestion, abdominal_pain_all_over,
      abdominal_pain_central, symptoms_recurrent, diarrhoea_after_meals, abdominal_pain_dull,
      abdominal_pain_eased_by_wind, abdominal_pain_eased_by_stool, symptoms_soon_after_eating]
  0.1: [low_haemoglobin, large_red_cells, appetite_loss, general_weakness, pale_stool, belching_eggy]
  0.08: [constipation, numbness, pallor]
  against: [fever, blood_in_stool]
urgency: soon
lasts: [2w, 3mo]
care: [fluids]
advice: [Keep a diary of food and symptoms.]
watch: [You lose weight or see blood in your poo.]
