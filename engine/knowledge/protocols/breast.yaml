name: Breast problems
for:
  any: [breast_pain, breast_redness, breast_swelling, breast_lump, nipple_discharge, nipple_inversion, nipple_rash]
rules:
  - when: {all: [breast_redness, fever, {any: [feels_very_ill, fainting, age < 3mo]}]}
    level: emergency
    reason: A breast infection with these signs may be spreading to the blood.
    ask: false
  - when: {all: [breast_redness, {any: [fever, chills, breast_lump, age < 3mo]}]}
    level: today
    reason: A red breast with fever or a lump can be an infection that needs treatment.
    ask: false
  - when:
      all:
        - {any: [nipple_inversion, breast_redness, nipple_rash, nipple_discharge]}
        - {any: [age >= 50y, {all: [no breastfeeding, age >= 30y]}]}
    level: soon
    reason: A change like this in a breast or nipple should be examined.
    ask: false
