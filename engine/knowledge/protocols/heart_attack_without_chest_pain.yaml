name: Heart attack without chest pain
for:
  all:
    - age >= 40y
    - {any: [jaw_pain, arm_pain, shoulder_pain, back_pain_upper, breathlessness, nausea, chest_tightness]}
rules:
  - when:
      all:
        - cold_sweat
        - {any: [jaw_pain, arm_pain, back_pain_upper, {all: [breathlessness, {any: [nausea, diabetes,
            coronary_disease]}]}]}
    level: ambulance
    reason: A heart attack can feel like this, with little or no chest pain.
    ask: false
    first_aid: heart_attack
  - when:
      all:
        - {any: [chest_tightness, breathlessness_sudden]}
        - {any: [jaw_pain, arm_pain]}
        - {any: [sweating, nausea]}
    level: ambulance
    reason: Jaw or arm pain with these signs can be a heart attack.
    ask: false
    first_aid: heart_attack
