name: Seizure
for: seizure
ask: [seizure_ongoing, seizure_repeated, hard_to_wake, seizure_first, head_injury]
rules:
  - when: seizure_first
    level: ambulance
    reason: A first fit needs help at once, to find its cause.
    ask: false
    first_aid: seizure
  - when: {any: [pregnant, postpartum]}
    level: ambulance
    reason: A fit in pregnancy or after birth can be eclampsia.
    ask: false
    first_aid: seizure
  - when: {any: [head_injury, overdose, swallowed_poison, stopped_alcohol, low_blood_sugar, neck_stiffness]}
    level: ambulance
    reason: A fit with this cause can come again and needs treatment at once.
    ask: false
    first_aid: seizure
  - when: fever
    level: emergency
    reason: A fit with a fever needs a check for serious infection.
    ask: false
