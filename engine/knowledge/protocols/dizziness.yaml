name: Dizziness
for: dizziness
ask: [one_sided_weakness, speech_difficulty, double_vision, unsteady_sudden, fainting, chest_pain]
rules:
  - when:
      all:
        - vertigo
        - {any: [double_vision, one_sided_numbness, vision_loss_sudden, {all: [numbness_face, unsteady]}]}
    level: ambulance
    reason: Spinning with these signs can be a stroke at the back of the brain.
    ask: false
    first_aid: stroke
  - when: {all: [unsteady_sudden, {any: [age >= 60y, previous_stroke, atrial_fibrillation_history, headache_severe]}]}
    level: ambulance
    reason: Sudden loss of balance with dizziness can be a stroke.
    ask: false
    first_aid: stroke
  - when: {all: [vertigo, {any: [{all: [headache_severe, neck_pain]}, hearing_loss_sudden, neck_injury]}]}
    level: emergency
    reason: Spinning with these signs needs an urgent check of the ear and brain.
    ask: false
  - when: {all: [slow_pulse, lightheaded]}
    level: emergency
    reason: A very slow pulse with dizziness can mean a fault in the heart's rhythm.
    ask: false
  - when: {all: [vertigo_constant, age >= 60y]}
    level: today
    reason: Spinning that does not stop should be checked today at this age.
    ask: false
