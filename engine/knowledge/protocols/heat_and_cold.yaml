name: Heat and cold
for: {any: [heat_exposure, cold_exposure, low_temperature, frozen_skin]}
rules:
  - when:
      all:
        - heat_exposure
        - {any: [temperature >= 40, seizure, unsteady_sudden, {all: [high_fever, {any: [drowsy, fainting,
            agitation]}]}]}
    level: ambulance
    reason: These signs in the heat can be heatstroke.
    ask: false
    first_aid: cool_down
  - when:
      any:
        - temperature < 32
        - {all: [{any: [cold_exposure, low_temperature]}, {any: [drowsy, slow_pulse, cannot_stand]}]}
    level: ambulance
    reason: This can be hypothermia, which slows the heart and brain.
    ask: false
    first_aid: warm_up
  - when: {all: [heat_exposure, {any: [drowsy, vomiting_persistent, cola_urine]}]}
    level: emergency
    reason: Heat illness with these signs needs hospital care.
    ask: false
    first_aid: cool_down
  - when: frozen_skin
    level: emergency
    reason: Frozen skin needs to be warmed with care in hospital.
    ask: false
    first_aid: warm_up
  - when:
      all:
        - heat_exposure
        - {any: [age < 1y, age >= 75y, pregnant, heart_failure_history]}
        - {any: [dizziness, vomiting, general_weakness, reduced_urine]}
    level: today
    reason: Heat is riskier at this age or with this history.
    ask: false
    first_aid: cool_down
