name: Bleeding from the bottom
for: {any: [blood_in_stool, black_stool]}
ask: [blood_in_stool_heavy, black_stool, lightheaded, anticoagulant, blood_in_stool_mixed]
rules:
  - when:
      any:
        - {all: [{any: [blood_in_stool_heavy, {all: [black_stool, no black_stool_from_iron_or_bismuth]}]},
            lightheaded]}
        - {all: [{any: [blood_in_stool_heavy, black_stool]}, {any: [fainting, cold_sweat, confusion]}]}
    level: ambulance
    reason: Bleeding from the gut with faintness can mean a lot of blood has been lost.
    ask: false
    first_aid: shock
  - when: {any: [fainting, {all: [lightheaded, {any: [anticoagulant, bleeding_disorder]}]}]}
    level: emergency
    reason: Bleeding with faintness needs blood tests now.
    ask: false
  - when: {any: [anticoagulant, bleeding_disorder, liver_disease, age < 3mo, fever, lightheaded]}
    level: today
    reason: With these signs or this history, blood in the poo should be checked today.
    ask: false
  - when: {all: [age < 2y, {any: [no hard_stools, vomiting, blood_in_stool_mixed]}]}
    level: today
    reason: Blood in a baby's poo that is not from a hard poo should be checked today.
  - when: {any: [blood_in_stool_mixed, change_in_bowel_habit, age >= 50y, duration >= 3w]}
    level: soon
    reason: This bleeding needs a check of the bowel.
    ask: false
  - when: age < 2y
    level: soon
    reason: Blood in a baby's poo needs a check-up, even after a hard poo.
    ask: false
