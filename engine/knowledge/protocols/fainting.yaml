name: Fainting
for: fainting
ask: [fainting_on_exertion, fainting_without_warning, chest_pain, palpitations, heart_disease]
rules:
  - when: {any: [black_stool, vomiting_blood, blood_in_stool_heavy, vaginal_bleeding_heavy]}
    level: ambulance
    reason: A faint with bleeding can mean a lot of blood has been lost.
    ask: false
    first_aid: shock
  - when: {any: [abdominal_pain_severe, headache_severe, {all: [back_pain_sudden, age >= 55y]}]}
    level: ambulance
    reason: A faint with severe or sudden pain can mean bleeding inside the body.
    ask: false
    first_aid: shock
  - when: {any: [slow_pulse, very_fast_pulse, {all: [fainting_on_exertion, {any: [family_sudden_death, chest_pain, palpitations]}]}]}
    level: ambulance
    reason: A faint like this can mean a dangerous heart rhythm.
    ask: false
  - when: {any: [heart_disease, family_sudden_death, breathlessness]}
    level: emergency
    reason: With these signs or this history, a faint can come from the heart.
    ask: false
  - when: {all: [could_be_pregnant, abdominal_pain]}
    level: emergency
    reason: A faint with belly pain can be a pregnancy growing outside the womb.
  - when: {any: [age >= 60y, age < 8y, pregnant, diabetes, insulin_or_sulfonylurea]}
    level: today
    reason: A faint at this age, or with this history, should be checked today.
    ask: false
  - when: fainting_recurrent
    level: soon
    reason: Repeated faints need a heart tracing and a check-up.
    ask: false
