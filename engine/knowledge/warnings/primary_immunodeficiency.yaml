name: Primary immunodeficiency
lay: An inborn weakness of the immune system
about: Infections that are unusually frequent or severe can mean the immune system is weak. Blood tests can check.
incidence: {0: 7, 5: 1.8, 25: 0.35, 70: 0.2}
female: 0.42
risks: {family_same_problem: 8, recurrent_ear_infections: 4}
duration: [2mo, 5y]
choices: {onset: [gradual]}
opens: [frequent_infections, poor_growth, cough]
findings:
  always: [frequent_infections]
  0.9: [skin_lump_pus]
  common: [cough, cough_productive, fever, fatigue, symptoms_recurrent]
  occasional: [diarrhoea, poor_growth, weight_loss, white_patches_mouth, ear_discharge, slow_healing, swollen_glands,
      rash, blocked_nose, low_white_cells, splenomegaly, skin_lump]
trigger: {all: [frequent_infections, poor_growth, {any: [white_patches_mouth, diarrhoea_over_4_weeks, skin_lump_pus]}]}
urgency: soon
raises:
  - {when: fever, to: today}
  - {when: age < 1y, to: today}
resources: [labs, specialist]
missing: [Severe combined immunodeficiency, Chronic granulomatous disease, Complement deficiency, Hyper-IgE syndrome]
check: [The number and kind of past infections, Growth and family history,
    'Blood count, antibody levels and an HIV test']
advice: [List each infection and how it was treated., Ask a doctor before any live vaccine.]
watch: [There is a fever or fast breathing.]
