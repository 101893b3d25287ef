name: Complication of cancer or its treatment
lay: A problem linked to cancer treatment
about: Cancer and its treatments can affect almost any organ. Small changes can matter, even months after a dose.
incidence: {0: 3, 20: 10, 45: 90, 70: 350, 90: 250}
risks: {active_cancer: 30, chemotherapy: 10}
requires: [cancer_history]
duration: [12h, 2w]
choices: {onset: [days, hours]}
opens: [fatigue, vomiting, diarrhoea, breathlessness, mouth_pain]
findings:
  usual: [fatigue, malaise]
  common: [nausea, appetite_loss, general_weakness, low_haemoglobin, vomiting_persistent, diarrhoea_profuse,
      numbness_hands, numbness_feet]
  occasional: [vomiting, diarrhoea, constipation, fever, breathlessness, cough, mouth_pain, mouth_ulcers, rash,
      numbness, abdominal_pain, headache, dizziness, weight_loss, pallor, easy_bruising, low_white_cells,
      low_platelets, chills, painful_swallowing, taste_change, hair_loss, body_aches]
  rare: [confusion, jaundice, chest_pain, palpitations, face_swelling, reduced_urine, bleeding_easily, thirst,
      high_calcium]
trigger: {any: [{all: [chemotherapy, {any: [fever, chills, malaise, general_weakness, cough, breathlessness,
      chest_pain, vomiting, diarrhoea, abdominal_pain, mouth_ulcers, easy_bruising, bleeding_easily, confusion,
      jaundice]}]}, {all: [active_cancer, {any: [confusion, seizure, jaundice, face_swelling, both_legs_weak,
      bleeding_easily, vomiting_persistent]}]}]}
urgency: today
raises:
  - {when: {any: [fever, rigors, breathlessness, chest_pain, bleeding_easily, vomiting_persistent]}, to: emergency}
resources: [labs, ecg_xray, iv_fluids, specialist]
missing: [Inflammation of organs from immunotherapy, Tumour lysis syndrome, Radiation injury to the lung or bowel,
    Severe mucositis, Heart damage from chemotherapy, Blockage of the main vein in the chest]
check: [Which treatment was given and when, Temperature and a full blood count,
    'Kidney, liver, calcium and hormone tests']
advice: [Call your cancer team's 24-hour line now., Check your temperature before taking any painkiller.]
watch: [You get a fever or start to shiver., You bleed or become short of breath., You cannot keep drinks down.]
