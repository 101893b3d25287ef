name: Signs of sepsis
for: {any: [fever, rigors, low_temperature]}
source: Number thresholds follow NEWS2 (Royal College of Physicians, 2017).
rules:
  - when:
      all:
        - age >= 16y
        - {at_least: 2, of: [{any: [breathing_rate >= 25, breathlessness_at_rest]}, {any: [systolic <= 90,
            low_blood_pressure_reading]}, pulse >= 131, drowsy, no_urine_12_hours, cannot_stand]}
    level: ambulance
    reason: These signs together can be sepsis, which needs treatment at once.
    ask: false
  - when:
      all:
        - {any: [fever, rigors]}
        - {any: [{all: [fainting, {any: [feels_very_ill, rigors, low_blood_pressure_reading]}]}, {all: [drowsy,
            {any: [fast_breathing, low_blood_pressure_reading, slow_capillary_refill]}]}, {all: [cannot_stand,
            feels_very_ill, fast_breathing]}]}
    level: ambulance
    reason: Collapse or drowsiness with an infection like this can be sepsis.
    ask: false
  - when:
      any:
        - {all: [{any: [neck_stiffness, bulging_fontanelle]}, {any: [drowsy, confusion, seizure]}]}
        - {all: [cannot_bend_neck, photophobia]}
    level: ambulance
    reason: These signs with a fever can be meningitis, which needs treatment at once.
    ask: false
  - when: {any: [pain_out_of_proportion, skin_turning_black, skin_crepitus]}
    level: ambulance
    reason: This can be a fast-spreading infection under the skin.
    ask: false
  - when: {all: [tampon_use, rash_widespread, {any: [lightheaded, fainting]}]}
    level: ambulance
    reason: A fever and rash with faintness can be toxic shock.
    ask: false
    first_aid: shock
  - when:
      all:
        - feels_very_ill
        - {any: [fast_breathing, drowsy, reduced_urine, fainting, {all: [cold_hands_feet, pallor]}]}
    level: emergency
    reason: Being this unwell with an infection can be the start of sepsis.
    ask: false
  - when: {any: [low_blood_pressure_reading, {all: [age >= 16y, breathing_rate >= 21, systolic <= 100]}]}
    level: emergency
    reason: Low blood pressure with an infection can be sepsis.
    ask: false
