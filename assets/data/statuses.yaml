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
