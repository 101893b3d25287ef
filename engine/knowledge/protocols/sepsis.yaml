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
        - feels_very_ill
        - {any: [fast_breathing, drowsy, reduced_urine, fainting, {all: [cold_hands_feet, pallor]}]}
    level: emergency
    reason: Being this unwell with an infection can be the start of sepsis.
    ask: false
  - when: {any: [low_blood_pressure_reading, {all: [age >= 16y, breathing_rate >= 21, systolic <= 100]}]}
    level: emergency
    reason: Low blood pressure with an infection can be sepsis.
    ask: false
