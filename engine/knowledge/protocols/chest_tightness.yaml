name: Chest tightness
for: chest_tightness
ask: [breathlessness_at_rest, chest_pain]
rules:
  - when: {all: [cold_sweat, age >= 35y]}
    level: ambulance
    reason: A tight chest with a cold sweat can be a heart attack.
    first_aid: heart_attack
  - when: {all: [fainting, age >= 35y]}
    level: ambulance
    reason: A tight chest with a faint can come from the heart.
    ask: false
