name: Neutropenic sepsis
lay: Serious infection with low white blood cells
aka: [febrile neutropenia, neutropenic fever, febrile neutropaenia]
icd10: D70.9
about: Chemotherapy and some other medicines lower the cells that fight germs. Even a mild fever can then turn deadly within hours.
incidence: {0: 2, 4: 5, 20: 4, 45: 20, 68: 55, 88: 30}
risks: {chemotherapy: 150, weak_immunity: 10, active_cancer: 8, antithyroid_drug: 40, immunosuppressant: 2,
    implanted_device: 2, clozapine: 20}
duration: [2h, 2d]
choices: {onset: [hours], severity: [moderate, severe, mild]}
opens: [fever, chills, malaise, sore_throat]
findings:
  always: [low_white_cells]
  0.92: [fever]
  usual: [malaise, fatigue, chills, raised_crp_or_esr, fast_pulse]
  common: [general_weakness, rigors, sweating, appetite_loss, high_fever, low_platelets, low_haemoglobin]
  0.3: [sore_throat, mouth_ulcers, cough, body_aches, getting_worse_quickly, feels_very_ill, nausea]
  occasional: [diarrhoea, vomiting, breathlessness, fast_breathing, low_blood_pressure_reading, dizziness, headache,
      pallor, abdominal_pain, raised_lactate, mouth_pain, lightheaded, painful_swallowing]
  0.1: [confusion, dysuria, drowsy]
  rare: [low_temperature, anal_pain, rash, white_patches_mouth, reduced_urine, mottled_skin, gum_pain]
urgency: emergency
raises:
  - {when: {any: [confusion, drowsy, low_blood_pressure_reading, fast_breathing]}, to: ambulance}
lasts: [4d, 2w]
resources: [labs, ecg_xray, iv_fluids, injected_drugs, specialist]
advice:
  - Call your cancer team's emergency line, if you have one, as you set off.
  - Say on arrival that your white cells may be low.
  - Do not take fever medicine first, as it can hide the signs.
watch: ['You feel faint, confused or short of breath.']
