name: Palpitations
for: palpitations
ask: [chest_pain, fainting, breathlessness, palpitations_ongoing]
rules:
  - when: {all: [palpitations_ongoing, {any: [fainting, chest_pain_pressure, breathlessness_at_rest]}]}
    level: ambulance
    reason: A racing heart with these signs may not be pumping well.
    ask: false
  - when: {all: [very_fast_pulse, palpitations_ongoing, {any: [chest_pain, coronary_disease, heart_failure_history]}]}
    level: ambulance
    reason: A very fast heartbeat with chest pain or heart disease can be dangerous.
    ask: false
  - when: fainting
    level: emergency
    reason: Palpitations with a faint can mean a dangerous heart rhythm.
    ask: false
  - when: {all: [palpitations_ongoing, {any: [chest_pain, breathlessness, lightheaded, heart_disease]}]}
    level: emergency
    reason: Palpitations that are still going on with these signs need a heart tracing now.
    ask: false
  - when: {all: [palpitations_sudden_start_stop, duration < 6h, {any: [lightheaded, chest_pain]}]}
    level: emergency
    reason: A racing heart that began suddenly, with these signs, needs a heart tracing now.
    ask: false
  - when: {any: [palpitations_ongoing, heart_disease, family_sudden_death]}
    level: today
    reason: These palpitations need a heart tracing today.
    ask: false
  - when: {any: [palpitations_irregular, palpitations_sudden_start_stop]}
    level: soon
    reason: An uneven heartbeat, or one that switches on and off, needs a heart tracing.
    ask: false
  - when: {all: [palpitations_irregular, duration < 2d, {any: [breathlessness, lightheaded, chest_pain]}, age >= 50y]}
    level: emergency
    reason: A new, uneven heartbeat with these signs needs a heart tracing now.
    ask: false
  - when: {all: [chest_tightness, lightheaded]}
    level: emergency
    reason: A racing heart with a tight chest and feeling faint needs a heart tracing now.
    ask: false
  - when: {all: [pallor, {any: [stimulant_use, novel_drug_use, high_caffeine, cold_sweat]}]}
    level: emergency
    reason: A racing heart in someone who has turned pale like this needs checking now.
    ask: false
