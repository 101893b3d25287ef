name: Safeguarding
rules:
  - when: {all: [age < 6mo, {any: [bruising, head_injury, burn, limb_deformity, human_bite]}]}
    level: emergency
    reason: A bruise, burn or head injury in a baby this young always needs a hospital check.
    ask: false
    safeguarding: true
  - when: {all: [age < 6mo, {any: [injury, wound]}]}
    level: today
    reason: Any injury to a baby who cannot yet move about should be seen today.
    ask: false
    safeguarding: true
  - when: {any: [sexual_assault, strangulation, baby_shaken_or_crushed]}
    level: emergency
    reason: This needs medical care now, and the person who was hurt is not to blame.
    ask: false
    safeguarding: true
  - when:
      all:
        - {any: [assault, abuse_at_home]}
        - {any: [{all: [age < 16y, {any: [injury, bruising, burn, wound]}]}, pregnant]}
    level: emergency
    reason: A child or a pregnant person who has been hurt needs care and a safe place now.
    ask: false
    safeguarding: true
  - when: {all: [age < 16y, injury_unexplained, {any: [age < 2y, limb_deformity, head_injury, burn]}]}
    level: emergency
    reason: An injury like this with no clear cause needs a hospital check.
    ask: false
    safeguarding: true
  - when: {any: [assault, abuse_at_home]}
    level: today
    reason: Nobody should be hurt or frightened by another person, and help is there today.
    ask: false
    safeguarding: true
  - when:
      all: [age < 13y, {any: [pregnant, could_be_pregnant, genital_warts, sti_test_positive, new_sexual_partner]}]
    level: today
    reason: A child with this problem should be seen today by someone who can keep them safe.
    ask: false
    safeguarding: true
  - when: {any: [{all: [age < 16y, injury_unexplained]}, {all: [age < 9mo, bruising]}]}
    level: today
    reason: A bruise on a baby, or a child's injury with no clear cause, should be seen today.
    ask: false
    safeguarding: true
  - when: threat_to_life
    level: emergency
    reason: Get to a safe place if you can, and call the police.
    ask: false
    safeguarding: true
