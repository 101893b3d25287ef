name: Eating disorders
for: {any: [restricting_food, purging, fear_of_weight_gain, binge_eating]}
ask: [fainting, suicidal_thoughts]
rules:
  - when:
      all:
        - {any: [restricting_food, purging]}
        - {any: [fainting, chest_pain, slow_pulse, palpitations_irregular, limb_weakness, drowsy, type_1_diabetes]}
    level: emergency
    reason: Too little food, or purging, can upset the heart and the body's salts.
    ask: false
  - when:
      all:
        - {any: [restricting_food, purging]}
        - {any: [palpitations, lightheaded, general_weakness, pregnant, {all: [weight_loss, age < 18y]}]}
    level: today
    reason: These signs mean the body is under strain, so it needs a check today.
    ask: false
  - when: {any: [purging, {all: [fear_of_weight_gain, {any: [restricting_food, binge_eating]}]}]}
    level: soon
    reason: Trouble with eating can be treated, and early help works best.
    ask: false
    service: mental_health
