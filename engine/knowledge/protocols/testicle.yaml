name: Testicle pain or swelling
for: {any: [testicular_pain, scrotal_swelling]}
ask: [testicular_pain_sudden_severe, testicular_lump, groin_lump_stuck_painful, fever]
rules:
  - when: {all: [testicular_pain, {any: [nausea, vomiting, testicle_high]}]}
    level: emergency
    reason: Testicle pain with these signs can be a twisted testicle, which cannot wait.
  - when:
      all:
        - testicular_pain
        - {any: [age < 18y, onset = sudden, severity = severe, {all: [age < 30y, duration < 1d]}]}
    level: emergency
    reason: A twisted testicle must be ruled out within hours.
    ask: false
  - when: {all: [fever, scrotal_swelling_red_hot, {any: [diabetes, weak_immunity, feels_very_ill]}]}
    level: emergency
    reason: This infection can spread fast.
    ask: false
  - when: {any: [scrotal_swelling_red_hot, fever]}
    level: today
    reason: A hot or swollen scrotum with infection needs treatment today.
    ask: false
  - when: {all: [testicular_pain, duration < 2w]}
    level: today
    reason: New pain in a testicle should be examined today.
  - when: scrotal_swelling
    level: soon
    reason: Any new swelling in the scrotum should be examined.
    ask: false
