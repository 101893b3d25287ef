name: Illness in the weeks after a head injury
for: past_head_injury
rules:
  - when:
      any:
        - drowsy
        - limb_weakness
        - {all: [headache_progressive, {any: [vomiting, anticoagulant, age >= 65y]}]}
        - {all: [{any: [unsteady, personality_change]}, {any: [anticoagulant, age >= 65y]}]}
    level: emergency
    reason: A slow bleed inside the head can show itself weeks after a knock.
    ask: false
