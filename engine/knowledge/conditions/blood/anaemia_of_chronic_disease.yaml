name: Anaemia of chronic disease
lay: Anaemia from a long-term illness
aka: [anemia of chronic disease, anaemia of inflammation, renal anaemia, anaemia of chronic kidney disease]
icd10: D63.8
about: A long-term illness is slowing the making of red blood cells.
incidence: {5: 1, 30: 8, 60: 45, 85: 170}
female: 0.55
risks: {kidney_disease: 8, autoimmune_history: 7, arthritis_history: 4, cancer_history: 4,
    inflammatory_bowel_history: 4, hiv: 3, diabetes: 1.5}
duration: [4w, 1y]
choices: {onset: [gradual], severity: [mild, moderate]}
opens: [fatigue, pallor, general_weakness, breathlessness, dizziness]
findings:
  always: [low_haemoglobin]
  usual: [fatigue, pallor, raised_crp_or_esr, breathlessness_on_exertion]
  common: [general_weakness, breathlessness, reduced_exercise_tolerance, dizziness, lightheaded, high_ferritin]
  occasional: [palpitations, headache, poor_concentration, appetite_loss, malaise, joint_pain, cold_hands_feet,
      fast_pulse, raised_creatinine, weight_loss, lightheaded_on_standing, dizziness_on_exertion, daytime_sleepiness]
  rare: [joint_stiffness, joint_swelling, cold_intolerance, leg_swelling, chest_pain]
  against: [low_ferritin, pica, jaundice]
urgency: soon
lasts: ongoing
resources: [labs]
advice: [Ask for a blood test before taking iron.]
watch: ['You have chest pain, black poo or trouble breathing at rest.']
