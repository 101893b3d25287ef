name: Hereditary spherocytosis
lay: Inherited round red blood cells
aka: [spherocytosis, congenital spherocytic anaemia, Minkowski-Chauffard syndrome]
icd10: D58.0
about: The red blood cells are round and break too soon. It runs in families.
incidence: {0: 6, 5: 2.5, 20: 0.8, 60: 0.1}
female: 0.5
risks: {family_blood_disorder: 25, family_same_problem: 10, gallstone_history: 5, anaemia_history: 6, recent_cold: 2}
duration: [3d, 5y]
choices: {onset: [gradual, days], severity: [mild, moderate]}
opens: [jaundice, pallor, fatigue, abdominal_pain]
findings:
  usual: [jaundice, pallor, fatigue, splenomegaly, low_haemoglobin, raised_bilirubin, breathlessness_on_exertion]
  common: [jaundice_comes_and_goes, symptoms_recurrent, general_weakness, abdominal_pain, abdominal_pain_left_upper,
      abdominal_pain_right_upper, abdominal_pain_recurrent, abdominal_pain_dull]
  occasional: [dark_urine, breathlessness, palpitations, fast_pulse, dizziness, abdominal_lump, symptoms_since_birth,
      reduced_exercise_tolerance, lightheaded]
  rare: [fever, poor_growth, poor_feeding, early_fullness, headache, appetite_loss, large_red_cells, malaise]
  against: [pale_stool, itching]
urgency: today
lasts: ongoing
resources: [labs, scan]
advice: [Tell the doctor about relatives with anaemia or spleen surgery.]
watch: ['You suddenly get very pale, breathless or have bad belly pain.']
