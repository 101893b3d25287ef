name: Vaginal bleeding
for: {any: [vaginal_bleeding, heavy_periods]}
ask: [vaginal_bleeding_heavy, pregnant, could_be_pregnant, lightheaded, abdominal_pain_severe]
rules:
  - when: {all: [vaginal_bleeding_heavy, {any: [fainting, lightheaded, cold_sweat, pregnant, postpartum]}]}
    level: ambulance
    reason: Heavy bleeding like this can quickly become dangerous.
    ask: false
    first_aid: shock
  - when:
      all:
        - vaginal_bleeding
        - {any: [pregnant, could_be_pregnant, missed_period]}
        - {any: [fainting, lightheaded, shoulder_tip_pain, previous_ectopic]}
    level: emergency
    reason: Bleeding with these signs can be a pregnancy outside the womb.
    ask: false
  - when: {all: [vaginal_bleeding, {any: [could_be_pregnant, fever, anticoagulant, bleeding_disorder]}]}
    level: today
    reason: Bleeding with a possible pregnancy, fever or a bleeding risk should be checked today.
    ask: false
  - when: {all: [vaginal_bleeding, age >= 1mo, age < 8y]}
    level: today
    reason: Vaginal bleeding in a young child should be checked today.
    ask: false
  - when:
      any:
        - {all: [vaginal_bleeding, {any: [postmenopausal, age >= 56y]}]}
        - vaginal_bleeding_after_sex
        - vaginal_bleeding_between_periods
    level: soon
    reason: Bleeding outside a normal period needs a check-up.
    ask: false
