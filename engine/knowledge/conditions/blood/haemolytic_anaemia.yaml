name: Haemolytic anaemia
lay: Red blood cells breaking down
aka: [hemolytic anemia, autoimmune haemolytic anaemia, haemolysis]
icd10: D59.9
about: Red blood cells are being destroyed too fast. This makes you pale, tired and yellow.
incidence: {0: 1.4, 20: 1.2, 55: 3.8, 80: 9.9}
female: 0.57
risks: {autoimmune_history: 6, family_blood_disorder: 8, new_medicine: 3, recent_cold: 2, cancer_history: 2,
    gallstone_history: 2, heart_valve_disease: 2, recent_antibiotics: 1.6}
duration: [3d, 3mo]
choices: {onset: [days, gradual], severity: [moderate]}
opens: [fatigue, jaundice, breathlessness, dark_urine, pallor]
findings:
  always: [low_haemoglobin, breathlessness_on_exertion]
  usual: [fatigue, pallor, jaundice, raised_bilirubin]
  common: [dark_urine, breathlessness, splenomegaly, general_weakness, dizziness, lightheaded, fast_pulse]
  occasional: [palpitations, abdominal_pain, abdominal_pain_left_upper, headache, jaundice_comes_and_goes, cola_urine,
      fever, large_red_cells, reduced_exercise_tolerance, malaise, appetite_loss, symptoms_recurrent]
  0.1: [back_pain]
  rare: [fingers_change_colour, chest_pain, hepatomegaly, fainting, heart_murmur, swollen_glands, abdominal_lump,
      abdominal_pain_dull, abdominal_pain_right_upper, early_fullness, poor_feeding, poor_growth, symptoms_since_birth]
  against: [pale_stool, itching]
urgency: today
raises:
  - {when: {any: [chest_pain, fainting, cola_urine]}, to: emergency}
lasts: [2w, 3mo]
resources: [labs, specialist]
advice: ['Rest, and bring a list of your medicines.']
watch: ['You faint, or get chest pain or very dark urine.']
