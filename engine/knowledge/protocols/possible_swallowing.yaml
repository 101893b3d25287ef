name: Medicine that cannot be accounted for
for: pills_unaccounted
rules:
  - when: age < 12y
    level: emergency
    reason: A few tablets can poison a child, who may seem well for hours.
    ask: false
    service: poisons
    first_aid: poisoning
