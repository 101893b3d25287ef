name: Thirst and passing a lot of urine
for: {all: [thirst, {any: [polyuria, bedwetting, nocturia]}]}
ask: [weight_loss, vomiting, drowsy, fast_breathing]
rules:
  - when: {any: [drowsy, fast_breathing, fruity_breath, {all: [vomiting, {any: [abdominal_pain, weight_loss]}]}]}
    level: emergency
    reason: Thirst with these signs can be new diabetes that has become dangerous.
    ask: false
  - when: {any: [age < 18y, {all: [weight_loss, age < 40y]}]}
    level: today
    reason: This can be new type 1 diabetes, which needs a sugar test today.
    ask: false
  - when: age >= 18y
    level: soon
    reason: Thirst with passing a lot of urine needs a blood sugar test.
    ask: false
