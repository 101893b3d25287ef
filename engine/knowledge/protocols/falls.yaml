name: Falls in old age
for: {all: [age >= 65y, {any: [injury_fall, recurrent_falls]}]}
rules:
  - when:
      all:
        - injury_fall
        - {any: [cannot_stand, confusion, drowsy, {all: [cannot_bear_weight, {any: [thigh_pain,
            groin_pain, buttock_pain, back_pain, limb_deformity]}]}]}
    level: ambulance
    reason: An older person who cannot get up, or is not themselves, may be badly hurt.
    ask: false
    first_aid: keep_still
  - when:
      all:
        - injury_fall
        - {any: [cannot_bear_weight, fainting, palpitations, {all: [hip_pain, limp]}, {all: [chest_injury,
            breathlessness]}]}
    level: emergency
    reason: A fall like this at this age needs an X-ray or a heart tracing.
    ask: false
  - when:
      all:
        - injury_fall
        - {any: [anticoagulant, hip_pain, chest_injury, dizziness, fever, reduced_mobility, dementia_history]}
    level: today
    reason: This fall should be checked today, for its cause and for hidden harm.
    ask: false
  - when: recurrent_falls
    level: soon
    reason: Repeated falls often have a cause that can be treated.
    ask: false
