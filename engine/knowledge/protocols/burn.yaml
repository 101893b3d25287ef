name: Burn
for: burn
ask: [burn_large, burn_deep, burn_face_hands_genitals, burn_chemical, smoke_inhalation, burn_blistered]
rules:
  - when:
      all:
        - {any: [smoke_inhalation, burn_face_hands_genitals]}
        - {any: [hoarse_voice, breathlessness, confusion]}
    level: ambulance
    reason: Heat or smoke may have harmed the airway.
    ask: false
    first_aid: burn
  - when: {all: [burn_large, {any: [burn_deep, age < 5y, fainting, lightheaded]}]}
    level: ambulance
    reason: A large burn like this can cause shock.
    ask: false
    first_aid: burn
  - when: {all: [age < 5y, {any: [fever, vomiting, diarrhoea, burn_blistered]}]}
    level: emergency
    reason: A young child with a blistered burn, or unwell after a burn, needs hospital care.
    ask: false
    first_aid: burn
  - when: {any: [age < 5y, fever, {all: [burn_blistered, {any: [diabetes, weak_immunity, age >= 75y]}]}]}
    level: today
    reason: This burn should be looked at today.
    ask: false
    first_aid: burn
  - when: {all: [age < 5y, rash_blisters]}
    level: emergency
    reason: A burn that blisters a young child needs hospital care.
    ask: false
  - when: {all: [burn_foot, {any: [diabetes, burn_blistered]}]}
    level: today
    reason: A burn on the foot heals slowly and is easily infected.
    first_aid: burn
  - when: {all: [burn_hand, {any: [ring_stuck, joint_cannot_move, numbness_hands]}]}
    level: today
    reason: A burnt hand that is stiff, numb or tight under a ring should be seen today.
    ask: false
    first_aid: burn
