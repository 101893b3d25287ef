name: Illness with kidney disease
for: kidney_disease
rules:
  - when:
      all:
        - dialysis
        - {any: [breathlessness_at_rest, fainting, drowsy, {all: [general_weakness, {any: [palpitations,
            slow_pulse]}]}]}
    level: ambulance
    reason: On dialysis, these signs can mean a dangerous build-up of fluid or potassium.
    ask: false
  - when:
      all:
        - dialysis
        - {any: [breathlessness, chest_pain, palpitations, limb_weakness, chills, abdominal_pain, vomiting_persistent,
            essential_medicine_missed]}
    level: emergency
    reason: On dialysis, this can mean infection or a build-up of fluid or salts.
    ask: false
  - when:
      all:
        - dialysis
        - {any: [general_weakness, malaise, vomiting, diarrhoea, leg_swelling, arm_swelling, dizziness]}
    level: today
    reason: On dialysis, call the kidney unit today about this.
    ask: false
  - when: {any: [reduced_urine, {all: [vomiting, diarrhoea]}, general_swelling]}
    level: today
    reason: Weak kidneys can get worse quickly, so this needs a check today.
    ask: false
