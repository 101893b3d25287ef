name: Lump in the groin or belly wall
for: {any: [groin_lump, navel_bulge, scar_bulge, abdominal_lump]}
rules:
  - when:
      all:
        - {any: [groin_lump, scar_bulge]}
        - {any: [{all: [vomiting, {any: [abdominal_pain, groin_pain, abdominal_swelling, crying_excessively]}]},
            severity = severe]}
    level: emergency
    reason: A lump with vomiting or bad pain can be trapped bowel.
    ask: false
  - when: {any: [{all: [groin_lump, age < 1y]}, {all: [abdominal_lump, age < 16y]}]}
    level: today
    reason: This lump in a baby or child should be examined today.
    ask: false
  - when: {any: [groin_lump, scar_bulge, abdominal_lump]}
    level: soon
    reason: A new lump in the groin or belly should be examined.
    ask: false
