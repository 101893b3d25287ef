name: Constipation
for: constipation
ask: [no_stool_or_wind, abdominal_pain_severe, vomiting, blood_in_stool, weight_loss]
rules:
  - when:
      all:
        - vomiting
        - {any: [abdominal_swelling, groin_lump, {all: [previous_abdominal_surgery, abdominal_pain]}]}
    level: emergency
    reason: Constipation with vomiting like this can be a blocked bowel.
    ask: false
  - when: {any: [vomiting, age < 1mo]}
    level: today
    reason: Constipation with vomiting, or in a newborn, should be checked today.
    ask: false
  - when: {any: [{all: [age >= 50y, change_in_bowel_habit]}, poor_growth]}
    level: soon
    reason: A lasting change in the bowels, or poor growth, needs a check-up.
    ask: false
