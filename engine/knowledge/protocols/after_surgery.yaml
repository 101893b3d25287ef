name: After an operation
for: {any: [recent_surgery, wound_surgical]}
rules:
  - when: {all: [breathlessness_sudden, {any: [chest_pain, fainting, coughing_blood]}]}
    level: ambulance
    reason: After an operation, this can be a large clot in the lung.
    ask: false
  - when:
      any:
        - chest_pain
        - fainting
        - {all: [abdominal_pain, {any: [fever, vomiting_persistent, {all: [abdominal_swelling, vomiting]}]}]}
        - {all: [fever, {any: [rigors, feels_very_ill]}]}
    level: emergency
    reason: After an operation, this can mean a clot, bleeding or a deep infection.
    ask: false
  - when:
      any:
        - calf_pain
        - vomiting
        - {all: [wound_surgical, {any: [rash_spreading, rash_hot_swollen_area, getting_worse_quickly]}]}
    level: today
    reason: Call the surgical team or a doctor about this today.
    ask: false
  - when: {all: [wound_infected, chills, {any: [malaise, fever]}]}
    level: emergency
    reason: Infection may be spreading from the wound.
    ask: false
