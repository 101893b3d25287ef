name: Indigestion
for: {any: [indigestion, heartburn, abdominal_pain_upper_middle]}
ask: [black_stool, difficulty_swallowing, weight_loss]
rules:
  - when: {all: [age >= 35y, {any: [cold_sweat, chest_pain_to_arm_or_jaw]}]}
    level: ambulance
    reason: What feels like indigestion can be a heart attack when it comes with these signs.
    first_aid: heart_attack
  - when: {all: [{any: [sweating, breathlessness]}, {any: [diabetes, coronary_disease, age >= 50y]}, duration < 1d]}
    level: ambulance
    reason: New indigestion with sweating or breathlessness can be a heart attack.
    ask: false
    first_aid: heart_attack
  - when: {all: [sweating, {any: [diabetes, coronary_disease]}, age >= 40y]}
    level: ambulance
    reason: With diabetes or heart disease, indigestion and sweating can be a heart attack.
    ask: false
    first_aid: heart_attack
  - when: {any: [difficulty_swallowing, {all: [age >= 55y, {any: [duration >= 3w, early_fullness, vomiting]}]}]}
    level: soon
    reason: Indigestion with these signs needs a look at the food pipe and stomach.
    ask: false
