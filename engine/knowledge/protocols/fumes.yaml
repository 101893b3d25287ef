name: Possible carbon monoxide
for: {any: [household_same_headache, fumes_exposure]}
rules:
  - when: {all: [{any: [dizziness, nausea, drowsy]}, headache]}
    level: emergency
    reason: This can be carbon monoxide. Get everyone out into fresh air now.
    ask: false
    first_aid: fresh_air
