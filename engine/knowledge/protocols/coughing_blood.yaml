name: Coughing up blood
for: coughing_blood
ask: [coughing_blood_large, breathlessness, chest_pain]
rules:
  - when:
      any:
        - fainting
        - {all: [breathlessness, chest_pain, {any: [breathlessness_sudden, leg_swelling_one_sided]}]}
    level: ambulance
    reason: Coughing blood with these signs can be a large clot or bleed in the lung.
    ask: false
  - when:
      any: [breathlessness_sudden, chest_pain_pleuritic, anticoagulant, bleeding_disorder, previous_clot,
            recent_surgery, immobility, pregnant, postpartum]
    level: emergency
    reason: With these signs or this history, even streaks of blood need tests now.
    ask: false
