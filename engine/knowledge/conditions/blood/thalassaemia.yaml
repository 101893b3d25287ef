name: Thalassaemia
lay: Inherited anaemia (thalassaemia)
aka: [thalassemia, beta thalassaemia, alpha thalassaemia, Cooley's anaemia]
icd10: D56.9
about: An inherited fault means the body makes too little haemoglobin. It can be mild or severe.
incidence: {0: 6, 3: 4, 20: 2.5, 60: 0.4}
female: 0.5
risks: {blood_disorder_ancestry: 20, family_blood_disorder: 20, anaemia_history: 5, family_same_problem: 3,
    iron_tablets: 3, gallstone_history: 3}
duration: [1mo, 6y]
choices: {onset: [gradual], severity: [mild, moderate]}
opens: [fatigue, pallor, poor_growth, jaundice, breathlessness]
findings:
  always: [low_haemoglobin]
  usual: [pallor, fatigue, breathlessness_on_exertion, lightheaded]
  common: [splenomegaly, poor_growth, general_weakness, breathlessness, dizziness, abdominal_pain_left_upper]
  occasional: [jaundice, abdominal_swelling, hepatomegaly, poor_feeding, irritable_child, high_ferritin, dark_urine,
      no_symptoms, reduced_exercise_tolerance, appetite_loss, raised_bilirubin, headache, palpitations]
  0.1: [poor_concentration, abdominal_pain, early_fullness, weight_loss, cold_hands_feet, skin_darkening]
  rare: [bone_pain, delayed_puberty, frequent_infections, fast_pulse, symptoms_since_birth, irregular_periods,
      skin_ulcer]
  against: [low_ferritin]
varies:
  - when: age < 3y
    findings:
      usual: [poor_growth, pallor]
      common: [poor_feeding, irritable_child, abdominal_swelling, jaundice]
      occasional: [frequent_infections, fever, diarrhoea]
urgency: soon
lasts: ongoing
resources: [labs]
advice: [Do not take iron unless a blood test shows you need it.]
watch: [You are breathless at rest or get a fever.]
