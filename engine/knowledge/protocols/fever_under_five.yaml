name: Fever under five
for: {all: [{any: [fever, temperature >= 38]}, age < 5y]}
always_ask: true
source: Adapted from the traffic-light table of NICE NG143.
ask: [less_responsive_child, rash_non_blanching, mottled_skin, chest_indrawing, fast_breathing, reduced_urine,
       cannot_bend_neck, seizure]
rules:
  - when: age < 3mo
    level: emergency
    reason: Any fever in a baby under three months needs a hospital check now.
    ask: false
  - when:
      any:
        - neck_stiffness
        - breathing_rate > 60
        - reduced_skin_turgor
        - limb_weakness
        - {all: [drowsy, {any: [pallor, less_responsive_child]}]}
    level: emergency
    reason: These are signs of a serious infection in a young child.
    ask: false
  - when:
      all:
        - fever_over_5_days
        - {at_least: 2, of: [red_eye, rash, {any: [cracked_lips, strawberry_tongue]}, {any: [hand_swelling,
            foot_swelling]}, swollen_glands_neck]}
    level: emergency
    reason: A long fever with these signs can be Kawasaki disease, which can affect the heart.
    ask: false
  - when: {all: [less_responsive_child, {any: [fast_breathing, reduced_urine, cold_hands_feet, pallor]}]}
    level: emergency
    reason: A child who is less alert and has these signs may have sepsis.
    ask: false
  - when: {all: [age < 6mo, high_fever]}
    level: today
    reason: A high fever in a baby under six months should be checked today.
  - when: {all: [age < 6mo, temperature >= 39]}
    level: today
    reason: A temperature of 39 or more in a baby under six months should be checked today.
    ask: false
  - when: {all: [age < 1y, poor_feeding]}
    level: today
    reason: A baby with a fever who is feeding poorly should be checked today.
  - when:
      any: [pallor, drowsy, nasal_flaring, fast_breathing, dry_mouth, reduced_urine, rigors, joint_swelling, crackles,
             slow_capillary_refill, arm_swelling, leg_swelling, sunken_eyes]
    level: today
    reason: A young child with a fever and this sign should be seen today.
    ask: false
  - when: {all: [duration >= 4d, fever_over_5_days]}
    level: today
    reason: A fever for five days in a young child should be checked today.
  - when: fever_over_5_days
    level: today
    reason: A fever for five days in a young child should be checked today.
    ask: false
  - when:
      any:
        - oxygen_saturation <= 95
        - {all: [age >= 6mo, breathing_rate > 50]}
        - {all: [age >= 1y, breathing_rate > 40]}
    level: today
    reason: This breathing rate or oxygen level can mean a chest infection.
    ask: false
  - when: {any: [pulse > 160, {all: [age >= 1y, pulse > 150]}, {all: [age >= 2y, pulse > 140]}]}
    level: today
    reason: This pulse is fast for a child of this age.
    ask: false
