name: Trouble swallowing
for: difficulty_swallowing
ask: [cannot_swallow_fluids, food_stuck_now, drooling_cannot_swallow_saliva, stridor, speech_difficulty, weight_loss]
rules:
  - when: {any: [double_vision, {all: [droopy_eyelid, duration < 2w]}, {all: [jaw_stiffness, muscle_spasms]}]}
    level: emergency
    reason: Trouble swallowing with these signs can come from the nerves or muscles.
    ask: false
  - when: {any: [difficulty_swallowing_progressive, difficulty_swallowing_solids, duration >= 2w]}
    level: soon
    reason: Food that sticks on the way down needs a look at the food pipe.
    ask: false
