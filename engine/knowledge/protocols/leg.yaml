name: Leg pain or swelling
for: {any: [leg_pain, leg_swelling]}
ask: [leg_swelling_one_sided, cold_pale_limb, breathlessness, fever]
rules:
  - when:
      all:
        - {any: [leg_swelling_one_sided, {all: [calf_pain, leg_pain_one_sided]}]}
        - {any: [breathlessness, chest_pain, coughing_blood]}
    level: emergency
    reason: A sore or swollen leg with chest symptoms can mean a clot has reached the lung.
    ask: false
  - when:
      all:
        - calf_pain
        - leg_pain_one_sided
        - {any: [previous_clot, recent_surgery, immobility, long_journey, pregnant]}
    level: today
    reason: With this history, pain in one calf can be a blood clot.
  - when: {all: [calf_pain, leg_pain_one_sided, {any: [active_cancer, postpartum, oestrogen_use]}]}
    level: today
    reason: Cancer, a recent birth and oestrogen all make a leg clot more likely.
    ask: false
  - when: {all: [leg_swelling, {any: [breathlessness, reduced_urine, fever]}]}
    level: today
    reason: Swollen legs with these signs should be checked today.
    ask: false
  - when: cola_urine
    level: emergency
    reason: Muscle pain with very dark urine can harm the kidneys.
    ask: false
