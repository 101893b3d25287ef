name: Chronic lymphocytic leukaemia
lay: Slow leukaemia of the lymph cells
aka: [CLL, chronic lymphocytic leukemia, small lymphocytic lymphoma]
icd10: C91.10
about: This slow cancer of white blood cells makes glands swell. Many people need no treatment for years.
incidence: {25: 0, 45: 1.5, 65: 15, 82: 32}
female: 0.36
risks: {family_blood_disorder: 3}
duration: [1mo, 1y]
choices: {onset: [gradual], severity: [mild]}
opens: [swollen_glands, fatigue, neck_lump]
findings:
  always: [raised_white_cells]
  usual: [swollen_glands, swollen_glands_neck, swollen_glands_persistent, fatigue, night_sweats]
  common: [swollen_glands_widespread, swollen_glands_armpit, splenomegaly, frequent_infections, neck_lump]
  occasional: [swollen_glands_groin, weight_loss, sweating, early_fullness, low_haemoglobin, pallor, easy_bruising,
      no_symptoms, appetite_loss, general_weakness, low_platelets, malaise]
  rare: [fever, breathlessness, hepatomegaly, bloating, abdominal_pain, abdominal_pain_left_upper, groin_lump,
      itching, dizziness, jaundice, rash]
  against: [swollen_glands_tender]
urgency: soon
raises:
  - {when: fever, to: today}
lasts: ongoing
resources: [labs]
advice: [Ask for a blood count this week.]
watch: ['You get a fever, bleeding or breathlessness.']
