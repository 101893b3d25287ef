name: Vital signs by age
source: Adapted from NEWS2 (Royal College of Physicians, 2017) and the Emergency Severity Index, 5th edition.
rules:
  - when: {any: [oxygen_saturation <= 85, breathing_rate <= 8]}
    level: ambulance
    reason: This oxygen level or breathing rate is dangerously low.
    ask: false
    first_aid: breathing
  - when:
      all:
        - age >= 16y
        - {any: [{all: [systolic <= 90, {any: [pulse >= 111, confusion, cold_sweat]}]}, systolic <= 70]}
    level: ambulance
    reason: Blood pressure this low can mean shock.
    ask: false
    first_aid: shock
  - when: oxygen_saturation < 92
    level: emergency
    reason: This oxygen level is too low.
    ask: false
  - when: {all: [age >= 16y, {any: [breathing_rate >= 25, pulse >= 131, systolic >= 220]}]}
    level: emergency
    reason: "Breathing rate, pulse or blood pressure is far outside the normal range for an adult."
    ask: false
  - when:
      all:
        - age >= 16y
        - {any: [pulse <= 40, systolic <= 90]}
        - {any: [dizziness, fainting, breathlessness, chest_pain, general_weakness]}
    level: emergency
    reason: A pulse or blood pressure this low with symptoms needs a hospital check.
    ask: false
  - when:
      all:
        - {any: [systolic >= 180, diastolic >= 120, very_high_blood_pressure]}
        - {any: [chest_pain, breathlessness, vision_change, headache_severe, confusion]}
    level: emergency
    reason: Very high blood pressure with these signs may be straining the heart or brain.
    ask: false
  - when: {any: [temperature <= 35, temperature >= 41]}
    level: emergency
    reason: This temperature is far outside the safe range.
    ask: false
  - when: glucose < 2.8
    level: emergency
    reason: This blood sugar is dangerously low.
    ask: false
    first_aid: low_sugar
  - when: glucose >= 28
    level: emergency
    reason: This blood sugar is dangerously high.
    ask: false
  - when:
      all:
        - age < 16y
        - {any: [breathing_rate > 60, {all: [age >= 5y, breathing_rate > 40]}, {all: [age >= 12y,
            breathing_rate >= 25]}, pulse > 200, {all: [pulse < 50, age < 10y]}, {all: [pulse < 80, age < 1y]}]}
    level: emergency
    reason: Breathing rate or pulse is far outside the normal range for a child of this age.
    ask: false
  - when: {all: [age >= 16y, {any: [pulse <= 40, systolic <= 90, diastolic >= 120]}]}
    level: today
    reason: This pulse or blood pressure should be checked by a clinician today.
    ask: false
  - when: {any: [oxygen_saturation <= 93, {all: [oxygen_saturation <= 95, breathlessness]}]}
    level: today
    reason: This oxygen level is lower than it should be.
    ask: false
  - when:
      all:
        - age < 16y
        - {any: [pulse > 190, {all: [age >= 1mo, pulse > 180]}, {all: [age >= 1y, pulse > 140]}, {all: [age >= 3y,
            pulse > 120]}]}
    level: today
    reason: This pulse is fast for a child of this age.
    ask: false
  - when:
      all:
        - age < 16y
        - {any: [{all: [age >= 1mo, breathing_rate > 55]}, {all: [age >= 1y, breathing_rate > 40]}, {all: [age >= 3y,
            breathing_rate > 35]}, {all: [age >= 5y, breathing_rate > 30]}]}
    level: today
    reason: This breathing rate is fast for a child of this age.
    ask: false
  - when: {any: [consciousness = voice, consciousness = pain, consciousness = unresponsive, coma_score <= 12]}
    level: ambulance
    reason: Someone who is not fully awake needs help at once.
    ask: false
    first_aid: recovery_position
  - when: {any: [consciousness = confused, coma_score <= 14]}
    level: emergency
    reason: New confusion needs a hospital check now.
    ask: false
