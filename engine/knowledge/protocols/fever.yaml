name: Fever from age five
for: {all: [{any: [fever, rigors]}, age >= 5y]}
ask: [confusion, rash_non_blanching, cannot_bend_neck, feels_very_ill]
rules:
  - when: {any: [fever_over_5_days, fever_returned_after_improving, age >= 75y]}
    level: today
    reason: A fever that lasts, comes back or affects an older person should be checked today.
    ask: false
