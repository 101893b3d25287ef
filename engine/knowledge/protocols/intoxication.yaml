name: Illness after alcohol or drugs
for: {any: [recent_binge_drinking, stimulant_use, novel_drug_use, opioid_use, sedative_use]}
rules:
  - when:
      all:
        - recent_binge_drinking
        - {any: [confusion, seizure, {all: [drowsy, {any: [opioid_use, sedative_use, age < 16y]}]}]}
    level: ambulance
    reason: This can be alcohol poisoning, which can stop the breathing.
    ask: false
    first_aid: recovery_position
  - when:
      all:
        - {any: [stimulant_use, novel_drug_use]}
        - {any: [confusion, seizure, chest_pain_pressure, {all: [agitation, {any: [high_fever, muscle_stiffness]}]}]}
    level: ambulance
    reason: These signs after drugs can mean harm to the heart or brain.
    ask: false
  - when: {all: [novel_drug_use, {any: [drowsy, chest_pain, fainting, hallucinations, palpitations_ongoing]}]}
    level: emergency
    reason: The effects of this drug are hard to predict, so it needs hospital care.
    ask: false
