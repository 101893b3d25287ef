name: Confusion or drowsiness
for: {any: [confusion, drowsy]}
ask: [hard_to_wake, one_sided_weakness, speech_difficulty, fever, head_injury]
rules:
  - when:
      all:
        - confusion
        - {any: [fever, low_temperature, rigors, fast_breathing, cold_hands_feet, low_blood_pressure_reading]}
    level: ambulance
    reason: Confusion with these signs can be sepsis or shock.
    ask: false
  - when: {all: [confusion, age < 16y]}
    level: ambulance
    reason: A child who is newly confused needs help at once.
    ask: false
  - when: {all: [confusion, {any: [diabetes, insulin_or_sulfonylurea]}]}
    level: ambulance
    reason: Confusion with diabetes can mean very low or very high blood sugar.
    first_aid: low_sugar
  - when: {all: [confusion, heat_exposure]}
    level: ambulance
    reason: Confusion in the heat can be heatstroke.
    ask: false
    first_aid: cool_down
  - when: {all: [confusion, cold_exposure]}
    level: ambulance
    reason: Confusion after getting cold can be hypothermia.
    ask: false
    first_aid: warm_up
  - when: {all: [drowsy, pinpoint_pupils]}
    level: ambulance
    reason: Drowsiness with tiny pupils can be opioid poisoning.
    ask: false
    first_aid: opioid
  - when: {all: [drowsy, {any: [liver_disease, lithium, brain_shunt, neck_stiffness]}]}
    level: emergency
    reason: With this history or a stiff neck, unusual drowsiness needs hospital tests.
    ask: false
