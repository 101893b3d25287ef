name: Wheeze or asthma attack
for: {any: [wheeze, inhaler_not_helping]}
ask: [breathlessness_at_rest, inhaler_not_helping]
rules:
  - when: {any: [drowsy, confusion, fainting, cannot_stand, {all: [oxygen_saturation < 92, no copd_history]}]}
    level: ambulance
    reason: A wheeze with these signs can mean the body is running short of oxygen.
    ask: false
    first_aid: asthma
  - when: {all: [inhaler_not_helping, {any: [chest_indrawing, accessory_muscle_use, getting_worse_quickly]}]}
    level: ambulance
    reason: An attack that the inhaler does not ease can worsen fast.
    ask: false
    first_aid: asthma
  - when: {all: [age < 5y, fast_breathing, {any: [poor_feeding, nasal_flaring, age < 3mo]}]}
    level: emergency
    reason: A young child who is working this hard to breathe needs hospital care.
    ask: false
  - when: {any: [age < 2y, fast_breathing, {all: [asthma_history, breathlessness_waking_at_night]}]}
    level: today
    reason: This wheeze needs someone to listen to the chest today.
    ask: false
  - when: {any: [wheeze_recurrent, asthma_history]}
    level: soon
    reason: A wheeze that keeps coming back needs a check-up and a treatment plan.
    ask: false
