name: Limb in a cast
for: {any: [cast_in_place, cast_tight]}
rules:
  - when: {any: [numbness, limb_pain_severe]}
    level: emergency
    reason: Bad pain or numbness under a cast can mean that swelling is cutting off the blood.
    ask: false
  - when: cast_tight
    level: today
    reason: A tight cast should be checked today.
    ask: false
