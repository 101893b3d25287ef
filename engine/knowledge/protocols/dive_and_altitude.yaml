name: After diving or at altitude
for: {any: [recent_dive, high_altitude]}
rules:
  - when: {all: [recent_dive, {any: [limb_weakness, numbness, confusion, unsteady, breathlessness, chest_pain]}]}
    level: ambulance
    reason: These signs after a dive can mean gas bubbles in the body.
    ask: false
  - when: {all: [high_altitude, {any: [confusion, drowsy, unsteady, breathlessness_at_rest]}]}
    level: ambulance
    reason: This can be severe altitude sickness, so start going down while help comes.
    ask: false
  - when: {all: [recent_dive, {any: [joint_pain, vertigo]}]}
    level: emergency
    reason: Joint pain or spinning after a dive can be the bends.
    ask: false
