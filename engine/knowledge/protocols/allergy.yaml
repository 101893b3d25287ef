name: Allergic reaction or sting
for: {any: [rash_hives, lip_swelling, bee_sting, allergen_exposure]}
ask: [throat_tightness, tongue_swelling, breathlessness, lightheaded]
rules:
  - when: {any: [breathlessness, wheeze, fainting, difficulty_swallowing, low_blood_pressure_reading]}
    level: ambulance
    reason: Trouble breathing or swallowing, or a faint, can be a severe allergic reaction.
    ask: false
    first_aid: anaphylaxis
  - when:
      all:
        - {any: [bee_sting, allergen_exposure]}
        - {any: [rash_hives, lip_swelling, face_swelling]}
        - {any: [lightheaded, hoarse_voice, vomiting, cough]}
    level: ambulance
    reason: A reaction in several parts of the body can turn severe quickly.
    ask: false
    first_aid: anaphylaxis
  - when: {all: [lip_swelling, {any: [ace_inhibitor, allergen_exposure, getting_worse_quickly]}]}
    level: emergency
    reason: Swelling of the lips can spread to the throat.
    ask: false
    first_aid: anaphylaxis
  - when:
      all:
        - {any: [bee_sting, allergen_exposure]}
        - severe_allergy_history
        - {any: [rash_hives, lip_swelling, face_swelling, lightheaded]}
    level: emergency
    reason: After a serious reaction in the past, these early signs need urgent care.
    first_aid: anaphylaxis
  - when: {all: [{any: [rash_hives, lip_swelling]}, lightheaded]}
    level: emergency
    reason: Feeling faint during an allergic reaction can mean it is turning severe.
    ask: false
    first_aid: anaphylaxis
  - when: {any: [{all: [bee_sting, rash_hives, rash_widespread]}, {all: [lip_swelling, rash_hives]}]}
    level: today
    reason: A reaction that spreads this far should be checked today.
    ask: false
  - when: {all: [lip_swelling, hoarse_voice]}
    level: ambulance
    reason: Swollen lips with a hoarse voice can mean that the airway is swelling.
    ask: false
  - when: {all: [{any: [bee_sting, allergen_exposure]}, itching_all_over, lightheaded]}
    level: ambulance
    reason: Itching all over and feeling faint can be the start of a severe allergic reaction.
    ask: false
