name: Chest pain
for: chest_pain
always_ask: true
ask: [chest_pain_tearing, breathlessness]
rules:
  - when:
      all:
        - {any: [chest_pain_pressure, chest_pain_to_arm_or_jaw]}
        - {any: [chest_pain_over_15_minutes, cold_sweat, chest_pain_at_rest, chest_pain_severe]}
        - age >= 30y
    level: ambulance
    reason: Heavy or spreading chest pain like this can be a heart attack.
    first_aid: heart_attack
  - when:
      all:
        - {any: [chest_pain_pressure, chest_pain_to_arm_or_jaw]}
        - {any: [sweating, nausea, vomiting]}
        - age >= 35y
    level: ambulance
    reason: Heavy or spreading chest pain with sweating or sickness can be a heart attack.
    ask: false
    first_aid: heart_attack
  - when: {all: [chest_pain_sudden, {any: [chest_pain_severe, nausea, sweating, breathlessness]}, age >= 40y]}
    level: ambulance
    reason: Sudden chest pain with these signs can come from the heart or a main blood vessel.
  - when:
      all:
        - onset = sudden
        - {any: [chest_pain_severe, severity = severe, nausea, vomiting, sweating, breathlessness]}
        - age >= 40y
    level: ambulance
    reason: Chest pain that starts suddenly and makes someone this unwell needs help at once.
    ask: false
  - when: {all: [cold_sweat, age >= 30y]}
    level: ambulance
    reason: Chest pain with a cold sweat can be a heart attack.
    ask: false
    first_aid: heart_attack
  - when: fainting
    level: ambulance
    reason: Chest pain with a faint can mean the heart or lungs are under strain.
    ask: false
  - when:
      all:
        - coronary_disease
        - {any: [chest_pain_at_rest, chest_pain_over_15_minutes]}
        - {any: [chest_pain_central, chest_tightness, chest_pain_pressure]}
    level: ambulance
    reason: With known heart disease, chest pain that does not settle can be a heart attack.
    ask: false
    first_aid: heart_attack
  - when:
      all:
        - {any: [known_aneurysm, connective_tissue_disorder]}
        - {any: [chest_pain_sudden, chest_pain_severe, chest_pain_to_back]}
    level: ambulance
    reason: With this history, the pain could come from a tear in a main blood vessel.
    ask: false
  - when:
      all:
        - chest_pain_over_15_minutes
        - {any: [chest_pain_central, chest_tightness]}
        - {any: [sweating, {all: [breathlessness, nausea]}]}
        - age >= 40y
    level: ambulance
    reason: Lasting pain in the middle of the chest with these signs can be a heart attack.
    ask: false
    first_aid: heart_attack
  - when: {all: [chest_pain_severe, chest_pain_after_vomiting]}
    level: ambulance
    reason: Severe chest pain after vomiting can be a tear in the food pipe.
    ask: false
  - when: {all: [{any: [chest_pain_sudden, breathlessness_sudden]}, breathlessness]}
    level: emergency
    reason: Chest pain with sudden breathlessness can be a clot or a collapsed lung.
    ask: false
  - when:
      all:
        - {any: [chest_pain_pleuritic, breathlessness]}
        - {any: [leg_swelling_one_sided, previous_clot, recent_surgery, immobility, active_cancer, postpartum,
            pregnant, coughing_blood]}
    level: emergency
    reason: This chest pain could be a blood clot in the lung.
    ask: false
  - when: {all: [chest_pain_severe, {any: [chest_pain_sudden, age >= 40y]}]}
    level: emergency
    reason: Severe chest pain needs a heart tracing without delay.
    ask: false
  - when: {all: [chest_pain_more_frequent, {any: [chest_pain_on_exertion, coronary_disease]}]}
    level: emergency
    reason: Heart-type pain that comes more easily than before can warn of a heart attack.
    ask: false
  - when: {all: [age >= 30y, chest_pain_on_exertion, chest_pain_more_frequent]}
    level: emergency
    reason: Heart-type pain that comes more easily than before can warn of a heart attack.
  - when: {any: [stimulant_use, sickle_cell]}
    level: emergency
    reason: Chest pain after stimulant drugs, or with sickle cell, needs hospital tests.
    ask: false
  - when: {all: [chest_pain_pressure, {any: [{all: [chest_pain_to_arm_or_jaw, chest_pain_at_rest]}, cold_sweat]}]}
    level: emergency
    reason: Heavy chest pain like this needs a heart tracing at any age.
    ask: false
  - when: {all: [age < 50y, fever, sickle_cell]}
    level: emergency
    reason: Chest pain and fever with sickle cell can be a crisis in the lungs.
  - when: {all: [chest_pain_on_exertion, age >= 30y, duration < 2mo]}
    level: today
    reason: New chest pain brought on by effort can come from the heart.
  - when: {any: [breathlessness, coronary_disease]}
    level: today
    reason: Chest pain with breathlessness or known heart disease should be checked today.
    ask: false
  - when: {all: [chest_pain_on_exertion, age >= 30y]}
    level: soon
    reason: Chest pain brought on by effort needs a check of the heart.
    ask: false
