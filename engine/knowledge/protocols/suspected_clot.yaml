name: Worry about a blood clot
for: suspected_clot
ask: [coughing_blood, leg_swelling_one_sided, calf_pain]
rules:
  - when: {any: [breathlessness, chest_pain, fainting]}
    level: emergency
    reason: With these signs, a clot may have reached the lung.
