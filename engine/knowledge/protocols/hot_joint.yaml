name: Painful or swollen joint
for: {any: [joint_pain, joint_swelling, joint_hot_red, knee_swelling, limp, hip_pain]}
ask: [joint_hot_red, fever, cannot_bear_weight]
rules:
  - when:
      all:
        - joint_hot_red
        - {any: [fever, rigors, feels_very_ill, joint_cannot_move, weak_immunity, implanted_device, injecting_drugs,
            recent_surgery, age < 16y]}
    level: emergency
    reason: A hot joint with these signs can be infected, which damages it quickly.
    ask: false
  - when: {all: [fever, {any: [cannot_bear_weight, not_using_limb, joint_cannot_move, {all: [limp, age < 16y]}]}]}
    level: emergency
    reason: Fever with a limb that cannot be used can be a bone or joint infection.
    ask: false
  - when:
      any:
        - {all: [bleeding_disorder, {any: [joint_swelling, knee_swelling]}]}
        - {all: [sickle_cell, limb_pain_severe]}
    level: emergency
    reason: With this blood condition, a painful or swollen joint needs hospital care.
    ask: false
  - when: {all: [limp, {any: [age < 4y, {all: [age < 17y, hip_pain]}]}]}
    level: today
    reason: A limp in a toddler, or with hip pain in a child, should be examined today.
    ask: false
