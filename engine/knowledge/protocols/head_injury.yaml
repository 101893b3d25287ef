name: Head injury
for: head_injury
always_ask: true
ask: [head_injury_knocked_out, head_injury_amnesia, vomiting, drowsy, anticoagulant, neck_pain]
rules:
  - when:
      any:
        - confusion
        - {all: [drowsy, vomiting]}
        - limb_weakness
        - unequal_pupils
        - clear_fluid_nose_or_ear
        - double_vision
        - vision_loss
    level: ambulance
    reason: These signs after a head injury can mean bleeding or swelling inside the head.
    ask: false
    first_aid: keep_still
  - when: {all: [{any: [neck_pain, neck_injury]}, {any: [numbness, head_injury_knocked_out]}]}
    level: ambulance
    reason: The neck may be injured as well as the head.
    ask: false
    first_aid: keep_still
  - when:
      all:
        - {any: [anticoagulant, bleeding_disorder]}
        - {any: [head_injury_knocked_out, drowsy, vomiting, headache_severe]}
    level: ambulance
    reason: With a bleeding risk, these signs can mean a bleed inside the head.
    ask: false
    first_aid: keep_still
  - when: {any: [bruising_behind_ear, ear_discharge_bloody, {all: [head_injury_knocked_out, drowsy]}]}
    level: ambulance
    reason: These signs can mean a broken skull or a brain injury.
    ask: false
    first_aid: keep_still
  - when: {any: [anticoagulant, bleeding_disorder]}
    level: emergency
    reason: With a blood thinner or bleeding condition, even a small knock may need a scan.
    ask: false
  - when:
      any: [vomiting, drowsy, headache_severe, headache_progressive, unsteady, personality_change,
             less_responsive_child, brain_shunt]
    level: emergency
    reason: These signs after a head injury may need a brain scan.
    ask: false
  - when:
      any:
        - {all: [neck_pain, age >= 65y]}
        - {all: [age < 1y, {any: [bruising, wound, crying_excessively]}]}
        - recent_binge_drinking
    level: emergency
    reason: A head injury is harder to judge at this age, or after alcohol.
    ask: false
  - when: {any: [age < 1y, age >= 65y, antiplatelet, neck_pain, dizziness, poor_concentration]}
    level: today
    reason: This head injury should be talked through with a clinician today.
    ask: false
  - when: {any: [memory_loss, seizure]}
    level: emergency
    reason: Memory trouble or a fit after a knock to the head needs a scan.
    ask: false
  - when: {all: [age < 1y, injury_fall, {any: [skin_lump, irritable_child, poor_feeding]}]}
    level: emergency
    reason: A baby with a swelling or a change after a fall on the head needs checking now.
    ask: false
  - when: {any: [both_legs_weak, {all: [neck_pain, burning_nerve_pain]}]}
    level: ambulance
    reason: This blow may have hurt the spinal cord, so keep still.
    ask: false
    first_aid: keep_still
