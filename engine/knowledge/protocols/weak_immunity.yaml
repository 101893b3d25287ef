name: The cause of weak immunity
for: weak_immunity
always_ask: true
ask: [fever, chemotherapy, organ_transplant, antithyroid_drug, sickle_cell]
