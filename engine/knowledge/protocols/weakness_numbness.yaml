name: Weakness or numbness
for: {any: [limb_weakness, numbness]}
ask: [one_sided_weakness, face_droop, speech_difficulty, one_sided_numbness, both_legs_weak, saddle_numbness]
rules:
  - when: {all: [one_sided_numbness, onset = sudden]}
    level: ambulance
    reason: Sudden numbness down one side can be a stroke.
    ask: false
    first_aid: stroke
  - when:
      all:
        - limb_weakness
        - {any: [breathlessness_at_rest, {all: [weakness_ascending, {any: [breathlessness, difficulty_swallowing]}]}]}
    level: ambulance
    reason: Weakness that affects breathing or swallowing can worsen fast.
    ask: false
  - when: {all: [limb_weakness, {any: [difficulty_swallowing, double_vision]}, duration < 2w]}
    level: emergency
    reason: New weakness with trouble swallowing or double vision needs hospital care.
    ask: false
  - when: {all: [limb_weakness, onset = sudden, age >= 50y, no injury, no back_pain, no shoulder_pain]}
    level: ambulance
    reason: Sudden weakness of a limb, with no injury or pain, can be a stroke.
    first_aid: stroke
  - when: {all: [{any: [arm_weakness, leg_weakness]}, onset = sudden, age >= 50y]}
    level: emergency
    reason: Sudden weakness of a limb at this age can be a stroke.
    ask: false
    first_aid: stroke
  - when: {all: [numbness_spreading_up, {any: [limb_weakness, unsteady]}]}
    level: emergency
    reason: Numbness that climbs the body with weakness can mean inflamed nerves.
    ask: false
  - when: {any: [foot_drop, wrist_drop, numbness_spreading_up]}
    level: today
    reason: A nerve that is losing its function should be checked today.
    ask: false
  - when: {any: [weakness_progressive, muscle_wasting]}
    level: soon
    reason: Weakness that keeps growing needs a check-up.
    ask: false
  - when: {all: [limb_pressure, {any: [limb_pain_severe, severity = severe]}]}
    level: emergency
    reason: Severe pain and numbness under a cast or after pressure can mean that blood flow is cut off.
    ask: false
