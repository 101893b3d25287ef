name: Stopping alcohol or drugs
for: {any: [stopped_alcohol, stopped_drugs]}
rules:
  - when: {any: [confusion, seizure, {all: [stopped_alcohol, hallucinations, {any: [fever, agitation]}]}]}
    level: ambulance
    reason: Withdrawal this severe can be a danger to life.
    ask: false
  - when:
      any:
        - hallucinations
        - vomiting_persistent
        - {all: [stopped_alcohol, {any: [fever, double_vision, unsteady, {all: [tremor, epilepsy_history]}]}]}
    level: emergency
    reason: Withdrawal with these signs needs treatment in hospital.
    ask: false
  - when:
      all:
        - {any: [stopped_alcohol, sedative_use, pregnant]}
        - {any: [tremor, sweating, agitation, vomiting, palpitations]}
    level: today
    reason: Stopping suddenly can be dangerous, so get medical help with it today.
    ask: false
