name: Illness with cancer or on chemotherapy
for: {any: [chemotherapy, active_cancer]}
rules:
  - when:
      all:
        - chemotherapy
        - {any: [chills, feels_very_ill, temperature >= 37.6, temperature < 36, breathlessness, chest_pain,
            vomiting_persistent, diarrhoea_profuse, bleeding_easily, drowsy]}
    level: emergency
    reason: On chemotherapy, this can turn serious within hours, even with no fever.
    ask: false
  - when:
      any:
        - {all: [face_swelling, {any: [swollen_neck_veins, breathlessness]}]}
        - {all: [back_pain, {any: [numbness_below_a_level, limb_weakness]}]}
        - {all: [drowsy, {any: [thirst, vomiting]}]}
    level: emergency
    reason: With cancer, these signs can mean a problem that needs treatment now.
    ask: false
  - when:
      all:
        - chemotherapy
        - {any: [malaise, sore_throat, cough, dysuria, diarrhoea, vomiting, mouth_ulcers, rash, easy_bruising,
            abdominal_pain, headache, dizziness, toothache]}
    level: today
    reason: On chemotherapy, call the cancer team's advice line now about any new illness.
    ask: false
  - when:
      any: [breathlessness, chest_pain, vomiting, calf_pain, arm_swelling, headache_progressive, limb_weakness,
            abdominal_swelling]
    level: today
    reason: With cancer, this new symptom should be checked today.
    ask: false
  - when: {any: [bone_pain, headache, abdominal_pain, swollen_glands, cough]}
    level: soon
    reason: With cancer, tell the care team about any new pain, lump or cough.
    ask: false
