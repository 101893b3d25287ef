name: Illness with steroid dependence
for: {any: [adrenal_insufficiency_history, steroid_use]}
always_ask: true
ask: [adrenal_insufficiency_history, essential_medicine_missed]
rules:
  - when:
      all:
        - adrenal_insufficiency_history
        - {any: [confusion, drowsy, fainting, vomiting_persistent, low_blood_pressure_reading, {all: [{any: [vomiting,
            diarrhoea]}, {any: [general_weakness, lightheaded, feels_very_ill, abdominal_pain,
            essential_medicine_missed]}]}]}
    level: ambulance
    reason: This can be an adrenal crisis, which needs a steroid injection at once.
    ask: false
    first_aid: steroid_crisis
  - when:
      all:
        - adrenal_insufficiency_history
        - {any: [vomiting, diarrhoea_profuse, essential_medicine_missed, feels_very_ill]}
    level: emergency
    reason: Without enough steroid, the body can go into crisis within hours.
    ask: false
    first_aid: steroid_crisis
  - when:
      any:
        - vomiting_persistent
        - {all: [{any: [stopped_medicine, essential_medicine_missed]}, {any: [vomiting, fainting, lightheaded,
            general_weakness]}]}
    level: emergency
    reason: After long use of steroids, missing them can make the body very ill.
    ask: false
    first_aid: steroid_crisis
  - when:
      any:
        - {all: [adrenal_insufficiency_history, {any: [fever, diarrhoea, lightheaded, general_weakness]}]}
        - vomiting
    level: today
    reason: Steroid doses often need to change during illness, so get advice today.
    ask: false
