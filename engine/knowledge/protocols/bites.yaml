name: Bites
for: {any: [animal_bite, human_bite, insect_bite, tick_bite, spider_or_scorpion_bite, marine_sting]}
ask: [fever, rash_red_streaks, throat_tightness, breathlessness]
rules:
  - when: {all: [animal_bite, {any: [animal_bite_rabies_risk, wound_deep, weak_immunity]}]}
    level: emergency
    reason: This bite needs hospital care to prevent a serious infection.
  - when: {all: [{any: [animal_bite, human_bite]}, {any: [fever, rash_red_streaks, joint_cannot_move]}]}
    level: emergency
    reason: Infection may be spreading from the bite.
    ask: false
  - when:
      all:
        - {any: [insect_bite, spider_or_scorpion_bite, marine_sting]}
        - {any: [breathlessness, fainting, difficulty_swallowing]}
    level: ambulance
    reason: This can be a severe reaction to the bite or sting.
    ask: false
    first_aid: anaphylaxis
  - when:
      all:
        - {any: [spider_or_scorpion_bite, marine_sting]}
        - {any: [muscle_spasms, muscle_cramps, muscle_twitching, vomiting, chest_pain, severity = severe]}
    level: emergency
    reason: Venom may be affecting the whole body.
    ask: false
  - when: fever
    level: today
    reason: A fever after a bite can mean an infection.
    ask: false
  - when: rash_expanding_bullseye
    level: soon
    reason: A spreading ring after a bite can be Lyme disease, which needs antibiotics.
    ask: false
