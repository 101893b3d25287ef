name: Cough
for: cough
ask: [breathlessness, coughing_blood]
rules:
  - when: {all: [age < 5y, chest_indrawing]}
    level: emergency
    reason: A child whose ribs pull in with each breath is working too hard to breathe.
  - when: {all: [cough_after_choking, {any: [age < 5y, wheeze, breathlessness]}]}
    level: emergency
    reason: A cough that began with choking can mean something is stuck in the airway.
    ask: false
  - when: {all: [age < 5y, fast_breathing]}
    level: today
    reason: Fast breathing in a young child with a cough can be a chest infection.
  - when: age < 3mo
    level: today
    reason: A cough in a very young baby should be checked today.
    ask: false
  - when: cough_whoop
    level: today
    reason: A whooping cough needs early treatment and can spread to babies.
    ask: false
  - when:
      all:
        - fever
        - {any: [chest_pain_pleuritic, sputum_rusty, fast_breathing, age >= 75y, copd_history, heart_failure_history]}
    level: today
    reason: A cough and fever like this can be pneumonia.
    ask: false
  - when: {any: [weight_loss, {all: [night_sweats, duration >= 2w]}, tb_contact, duration >= 3w]}
    level: soon
    reason: A cough that lingers, or comes with these signs, needs a check of the chest.
    ask: false
