name: Nosebleed
for: nosebleed
ask: [nosebleed_wont_stop, anticoagulant, lightheaded, head_injury, easy_bruising]
rules:
  - when: {all: [nosebleed_wont_stop, {any: [fainting, breathlessness]}]}
    level: ambulance
    reason: A nosebleed with faintness or breathlessness can mean a lot of blood has been lost.
    ask: false
    first_aid: nosebleed
  - when: {any: [fainting, {all: [lightheaded, {any: [anticoagulant, bleeding_disorder]}]}]}
    level: emergency
    reason: A nosebleed with faintness needs blood tests now.
    ask: false
    first_aid: nosebleed
  - when: {all: [nosebleed_down_throat, {any: [anticoagulant, bleeding_disorder]}]}
    level: emergency
    reason: Blood running down the throat can be hard to stop when the blood is slow to clot.
    ask: false
    first_aid: nosebleed
  - when: {any: [anticoagulant, bleeding_disorder, easy_bruising, chemotherapy, age < 2y]}
    level: today
    reason: With this history, or in a baby, a nosebleed should be checked today.
    ask: false
    first_aid: nosebleed
