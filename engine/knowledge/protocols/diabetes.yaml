name: Illness with diabetes
for: {any: [diabetes, insulin_or_sulfonylurea, high_blood_sugar, low_blood_sugar]}
ask: [drowsy, confusion, vomiting, fast_breathing]
rules:
  - when:
      all:
        - {any: [high_blood_sugar, fruity_breath, urine_ketones]}
        - {any: [drowsy, confusion, {all: [fast_breathing, vomiting]}]}
    level: ambulance
    reason: High sugar with these signs can be a diabetic emergency.
    ask: false
  - when: {all: [low_blood_sugar, {any: [drowsy, confusion, seizure]}]}
    level: ambulance
    reason: Low sugar is affecting the brain.
    ask: false
    first_aid: low_sugar
  - when:
      all:
        - low_blood_sugar
        - {any: [difficulty_swallowing, vomiting_persistent, fainting, cannot_stand, less_responsive_child,
            not_feeding_at_all]}
    level: ambulance
    reason: Low sugar that cannot be put right by mouth needs help at once.
    ask: false
    first_aid: low_sugar
  - when: {all: [insulin_or_sulfonylurea, {any: [overdose, {all: [drowsy, {any: [sweating, missed_meals]}]}]}]}
    level: ambulance
    reason: This diabetes medicine may have made the blood sugar dangerously low.
    ask: false
    first_aid: low_sugar
  - when:
      all:
        - {any: [very_high_blood_sugar, {all: [type_1_diabetes, high_blood_sugar]}, fruity_breath, urine_ketones]}
        - {any: [vomiting, abdominal_pain, fast_breathing]}
    level: emergency
    reason: These signs can mean acid is building up in the blood.
    ask: false
  - when:
      all:
        - type_1_diabetes
        - {any: [vomiting_persistent, fruity_breath, {all: [vomiting, abdominal_pain]}, essential_medicine_missed]}
    level: emergency
    reason: With type 1 diabetes, this can lead to a build-up of acid within hours.
    ask: false
  - when: {all: [sglt2_inhibitor, vomiting, {any: [abdominal_pain, fast_breathing]}]}
    level: emergency
    reason: This diabetes tablet can cause a build-up of acid even when sugar is normal.
    ask: false
  - when: {all: [skin_ulcer_foot, {any: [fever, rash_spreading, rash_red_streaks]}]}
    level: emergency
    reason: A foot infection with diabetes can threaten the foot.
    ask: false
  - when:
      any:
        - skin_ulcer_foot
        - rash_hot_swollen_area
        - {all: [foot_swelling, rash_red]}
        - {all: [type_1_diabetes, {any: [fever, diarrhoea]}]}
    level: today
    reason: With diabetes, this should be checked today.
    ask: false
  - when: {all: [{any: [foot_pain, toe_pain, foot_swelling]}, {any: [wound, skin_ulcer, rash_weeping, burn]}]}
    level: today
    reason: With diabetes, any broken skin on a foot should be checked today.
    ask: false
  - when: {all: [type_1_diabetes, very_high_blood_sugar, {any: [cannot_stand, breathlessness, fainting]}]}
    level: ambulance
    reason: These signs can mean a dangerous build-up of acid in the blood.
    ask: false
  - when:
      all:
        - diabetes
        - {any: [foot_pain, toe_pain, foot_swelling, rash_feet]}
        - {any: [rash_blisters, rash_red, skin_ulcer]}
    level: today
    reason: With diabetes, a red or broken patch on the foot can worsen fast.
    ask: false
