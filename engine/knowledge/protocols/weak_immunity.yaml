name: The cause of weak immunity
for: weak_immunity
always_ask: true
ask: [fever, chemotherapy, organ_transplant, antithyroid_drug, sickle_cell]
rules:
  - when: chills
    level: emergency
    reason: With a weak immune system, shivers can be the only sign of a serious infection.
    ask: false
