name: Breathlessness
for: breathlessness
always_ask: true
ask: [breathlessness_severe, breathlessness_at_rest, chest_pain, blue_lips]
rules:
  - when: {any: [confusion, drowsy]}
    level: ambulance
    reason: Being short of breath and muddled or drowsy can mean the body lacks oxygen.
    ask: false
    first_aid: breathing
  - when: {all: [inhaler_not_helping, {any: [breathlessness_at_rest, getting_worse_quickly]}]}
    level: ambulance
    reason: An attack that the inhaler does not ease can worsen fast.
    ask: false
    first_aid: asthma
  - when:
      all:
        - {any: [breathlessness_sudden, breathlessness_at_rest]}
        - {any: [fainting, coughing_blood, cold_sweat]}
    level: ambulance
    reason: Breathlessness with these signs can come from a lung clot or the heart.
    ask: false
  - when:
      all:
        - breathlessness_at_rest
        - {any: [low_oxygen, {all: [age >= 12y, breathing_rate >= 30]}, {all: [breathlessness_sudden,
            {any: [chest_pain, age >= 60y]}]}, {all: [breathlessness_lying_flat, getting_worse_quickly]}]}
    level: ambulance
    reason: Breathing this hard at rest may need oxygen on the way to hospital.
    ask: false
    first_aid: breathing
  - when:
      all:
        - breathlessness_sudden
        - {any: [leg_swelling_one_sided, previous_clot, recent_surgery, immobility, active_cancer, postpartum,
            age >= 50y]}
    level: emergency
    reason: Sudden breathlessness can be a blood clot in the lung or a heart problem.
  - when: {any: [leg_swelling_one_sided, recent_surgery, postpartum, chest_injury, sickle_cell]}
    level: emergency
    reason: With this history, being newly short of breath needs tests in hospital.
    ask: false
  - when: {all: [pregnant, breathlessness_sudden]}
    level: emergency
    reason: Sudden breathlessness in pregnancy can be a clot in the lung.
    ask: false
  - when:
      any:
        - breathlessness_lying_flat
        - {all: [breathlessness_waking_at_night, {any: [heart_disease, leg_swelling, age >= 60y]}]}
    level: today
    reason: Breathlessness when lying down can mean fluid on the lungs.
    ask: false
  - when: {any: [fever, weak_immunity, age < 5y, getting_worse_quickly]}
    level: today
    reason: Breathlessness like this needs someone to listen to the chest today.
    ask: false
  - when: duration >= 3w
    level: soon
    reason: Breathlessness that lasts for weeks needs a cause to be found.
    ask: false
