name: Haemolytic uraemic syndrome
lay: Kidney and blood damage after a gut infection
aka: [hemolytic uremic syndrome, hemolytic-uremic syndrome, HUS, STEC-HUS]
icd10: D59.30
about: After a gut infection, often with bloody diarrhoea, blood cells break up and the kidneys fail. It mostly affects young children.
incidence: {0: 1, 2: 3.5, 6: 1.3, 14: 0.4, 40: 0.15, 80: 0.3}
risks: {recent_gastroenteritis: 20, undercooked_meat_or_eggs: 8, farm_animal_contact: 6, suspect_food: 3,
    untreated_water: 3, unpasteurised_dairy: 6}
duration: [3d, 12d]
choices: {onset: [days], severity: [severe, moderate]}
opens: [diarrhoea, blood_in_stool, reduced_urine, pallor, abdominal_pain]
findings:
  always: [low_haemoglobin, raised_creatinine]
  0.88: [diarrhoea, low_platelets, bloody_diarrhoea, fatigue]
  0.8: [rash_non_blanching, leg_swelling_both]
  usual: [blood_in_stool, pallor, reduced_urine, abdominal_pain, malaise, appetite_loss, urine_blood, urine_protein,
      stool_test_positive, puffy_eyes_both]
  common: [vomiting, general_weakness, abdominal_pain_cramping, nausea, raised_white_cells, raised_bilirubin,
      abdominal_pain_tender]
  0.3: [fever, easy_bruising, drowsy, blood_in_urine, dark_urine, high_blood_pressure_reading]
  occasional: [no_urine_12_hours, face_swelling, leg_swelling, general_swelling, rash, cola_urine, fast_pulse,
      high_potassium, diarrhoea_watery, eyelid_swelling]
  0.1: [jaundice, confusion, seizure, headache]
  rare: [nosebleed, breathlessness]
varies:
  - when: age < 8y
    findings:
      common: [irritable_child, less_responsive_child]
urgency: emergency
lasts: [2w, 2mo]
resources: [labs, iv_fluids, specialist]
advice:
  - Tell the doctor about any recent diarrhoea or farm visit.
  - Do not take ibuprofen or medicine that stops diarrhoea.
watch: ['You become confused, hard to wake or have a fit.', You find it hard to breathe.]
