name: Toothache
for: {any: [toothache, gum_swelling, broken_tooth]}
ask: [face_swelling, neck_swelling_under_jaw, fever, cannot_open_mouth]
rules:
  - when: {all: [neck_swelling_under_jaw, {any: [difficulty_swallowing, breathlessness, drooling, muffled_voice]}]}
    level: ambulance
    reason: Swelling under the jaw can block the airway.
    ask: false
  - when:
      any:
        - neck_swelling_under_jaw
        - {all: [face_swelling, {any: [swelling_around_eye_red, difficulty_swallowing, feels_very_ill]}]}
    level: emergency
    reason: A tooth infection may be spreading into the face or neck.
    ask: false
  - when: {all: [toothache, {any: [face_swelling, fever]}]}
    level: today
    reason: Toothache with swelling or fever can be an abscess.
    ask: false
    service: dental
  - when: {any: [broken_tooth, {all: [toothache, duration > 2d]}]}
    level: soon
    reason: A broken tooth, or toothache for over two days, needs a dentist.
    ask: false
    service: dental
