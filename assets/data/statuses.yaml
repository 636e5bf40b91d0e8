# Lasting states of a unit. Time is in ticks, 5 to the second.
statuses:
  haste:  # given by `hastens`
    name: Haste
    description: Walks and runs faster.
    art: speed_potion
    look: {colour: "#54a4ff", sign: trail, badge: false}
    modifiers: [{figure: speed, percent: 150}]
  slowness:  # given by `slows`
    name: Slowness
    description: Walks and runs more slowly.
    art: frost
    look: {colour: "#96cdff", tints: true}
    harmful: true
    modifiers: [{figure: speed, percent: 55}]
  shield:  # given by `shields`
    name: Shield
    description: Takes the damage in its bearer's place, until it is spent.
    art: spell_ward
    look: {colour: "#aae4ff", sign: bubble, badge: false}
    stacking: stronger
    soaks: true
  fury:  # given by `fury`
    name: Fury
    description: Hits harder.
    art: fist
    look: {colour: "#ff5444"}
    stacking: stronger
    modifiers: [{figure: attack, add: 1}]
  summoned:  # given to what is summoned for some `ticks`
    name: Summoned
    description: Is gone when its time is up.
    art: clock
    flags: [fleeting]

  poison:
    name: Poison
    description: Eats at health, whatever the armour.
    art: poison
    look: {colour: "#96e650", tints: true}
    harmful: true
    ticks: 35
    stacking: stack
    most_strength: 3
    triggers: [{when: every, ticks: 5, effect: {attack: 2, damage: venom}}]
  stun:
    name: Stunned
    art: stun
    look: {colour: "#ffe9a0", sign: stars}
    harmful: true
    ticks: 10
    flags: [stunned]
  fear:
    name: Fear
    art: fear
    look: {colour: "#c896ff"}
    harmful: true
    ticks: 15
    flags: [afraid]
  charm:
    name: Charmed
    art: charm
    look: {colour: "#ff96d2", tints: true, sign: sparks}
    harmful: true
    ticks: 25
    flags: [charmed]
  curse:
    name: Cursed
    description: Strikes at half its strength.
    art: curse
    look: {colour: "#8c64c8", tints: true}
    harmful: true
    ticks: 30
    modifiers: [{figure: attack, percent: 50}]
  warded:
    name: Warded
    description: Shrugs off most of every blow, while its totem stands.
    art: spell_ward
    look: {colour: "#ffb454", sign: bubble}
    modifiers: [{figure: damage_taken, percent: 10}]
