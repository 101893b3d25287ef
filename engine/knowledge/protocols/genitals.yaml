name: Genital problems
for:
  any: [penile_soreness, penile_discharge, penile_lump, foreskin_tight, genital_sores, perineal_pain, vulval_lump,
        object_left_in_vagina]
rules:
  - when: {all: [{any: [skin_turning_black, pain_out_of_proportion]}, {any: [fever, diabetes, feels_very_ill]}]}
    level: ambulance
    reason: This can be a fast-spreading infection under the skin.
    ask: false
  - when: {all: [penile_soreness, pop_at_onset]}
    level: emergency
    reason: A pop with pain in the penis can be a tear that needs an operation.
    ask: false
  - when: {all: [object_left_in_vagina, {any: [fever, rash_widespread, fainting, feels_very_ill]}]}
    level: emergency
    reason: Being ill with a tampon or other object left inside can be toxic shock.
    ask: false
  - when: {any: [object_left_in_vagina, fever, {all: [genital_sores, {any: [pregnant, weak_immunity]}]}]}
    level: today
    reason: This should be examined today.
    ask: false
  - when: {any: [penile_discharge, genital_sores]}
    level: soon
    reason: A sore or discharge here needs a test for infection.
    ask: false
    service: sexual_health
  - when: penile_lump
    level: soon
    reason: A lump or hard patch on the penis should be examined.
    ask: false
