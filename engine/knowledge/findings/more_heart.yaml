region: chest
findings:
  bounding_pulse:
    name: Bounding pulse
    lay: A forceful pulse that throbs in the neck
    ask: Can you see or feel a strong, throbbing pulse in your neck, even at rest?
    help: Each beat feels too forceful, most of all when lying down. The head may nod with it.
    rate: 0.003
    applies: {min_age: 5}
    phrases: [collapsing pulse, water hammer pulse, wide pulse pressure, neck pulsations, head bobbing with heartbeat,
        corrigan pulse, bounding pulses, pulse throbbing in neck, neck visibly pulsing, pounding in neck,
        hyperdynamic pulse]
  asbestos_work:
    parent: dust_or_asbestos_work
    kind: history
    name: Asbestos exposure
    lay: Handled or breathed in asbestos
    ask: Did that work involve asbestos?
    help: It was common in shipyards, pipe lagging, boilers and old buildings.
    rate: 0.3
    phrases: [asbestos, shipyard, insulation worker, pipe lagger, boilermaker, dockyard, shipbuilder, shipbuilding,
        pipefitter, worked with lagging, brake linings, demolition worker]
  silica_work:
    parent: dust_or_asbestos_work
    kind: history
    name: Silica or coal dust exposure
    lay: Mining, quarrying or cutting stone
    ask: Did that work involve dust from stone, sand or coal?
    help: Such as in a mine, quarry or foundry, or when cutting stone worktops.
    rate: 0.25
    phrases: [silica, coal dust, coal miner, miner, stonemason, sandblasting, quarry, foundry worker, sandblaster,
        stone cutter, cutting stone, coal mine, gold mine, engineered stone, stone dust, quarryman, worked down the pit]
