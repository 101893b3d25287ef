name: Common variable immunodeficiency
lay: Too few antibodies
aka: [CVID, hypogammaglobulinaemia, primary antibody deficiency]
icd10: D83.9
about: The body makes too few antibodies, so chest, ear and sinus infections keep returning.
incidence: {1: 0.1, 8: 0.6, 28: 0.7, 70: 0.2}
female: 0.5
risks: {recurrent_ear_infections: 8, recent_antibiotics: 5, autoimmune_history: 3, family_same_problem: 3}
duration: [3mo, 8y]
choices: {onset: [gradual], severity: [moderate]}
opens: [frequent_infections, cough, fatigue, diarrhoea]
findings:
  always: [frequent_infections]
  usual: [symptoms_recurrent, cough, cough_productive, fatigue]
  common: [sputum_coloured, cough_over_3_weeks, blocked_nose, runny_nose, runny_nose_thick_coloured, fever, diarrhoea,
      diarrhoea_over_4_weeks]
  occasional: [facial_pain, ear_pain, weight_loss, swollen_glands, splenomegaly, breathlessness, bloating, malaise,
      postnasal_drip, abdominal_pain]
  rare: [joint_pain, poor_growth, easy_bruising, wheeze, sore_throat, low_platelets]
urgency: soon
lasts: ongoing
resources: [labs]
advice: [List your infections and antibiotics for the doctor.]
watch: [You get a high fever or trouble breathing.]
