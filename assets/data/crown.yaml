spells:
  heal:
    name: Heal
    description: Heals all of your people in a small circle.
    art: spell_heal
    price: 100
    cooldown_ticks: 25
    effect: {heals: 60, radius: 3}
  lightning:
    name: Lightning
    description: Strikes the monsters in a small circle, and any lair there.
    art: spell_lightning
    price: 150
    cooldown_ticks: 25
    effect: {attack: 50, damage: holy, radius: 2}
  far_sight:
    name: Far sight
    description: Keeps a wide circle of land in sight for a while.
    art: spell_far_sight
    price: 60
    cooldown_ticks: 25
    effect: {reveals: true, radius: 16, ticks: 150}
  ward:
    name: Ward
    description: Shields all of your people in a small circle.
    art: spell_ward
    price: 120
    cooldown_ticks: 25
    effect: {shields: 50, radius: 3, ticks: 150}
  haste:
    name: Haste
    description: Quickens your people in a circle. Mules will not be hurried.
    art: spell_haste
    price: 60
    cooldown_ticks: 25
    effect: {hastens: true, radius: 4, ticks: 100}

research:
  stout_boots:
    name: Stout boots
    description: Collectors and workers walk faster, and all carriers are hardier.
    art: flee
    price: 250
    seconds: 45
    carriers: {speed_percent: 20, hp: 15}
  tempered_steel:
    name: Tempered steel
    description: Every hero hits harder.
    art: weapon
    price: 500
    seconds: 60
    needs_level: 2
    heroes: {attack: 2}
  ballistae:
    name: Ballistae
    description: Towers and the castle shoot harder.
    art: target
    price: 400
    seconds: 60
    building_attack: 6
  masonry:
    name: Masonry
    description: Every building and wall stands up better to blows.
    art: hammer
    price: 350
    seconds: 60
    building_defence: 3
  field_medicine:
    name: Field medicine
    description: Every hero is hardier.
    art: heart
    price: 450
    seconds: 60
    heroes: {hp: 15}
  antidotes:
    name: Antidotes
    description: Heroes take half the harm from venom and poison.
    art: poison
    price: 300
    seconds: 45
    modifiers: [{figure: damage_taken, damage: venom, percent: 50, of: [heroes]}]
  winter_furs:
    name: Winter furs
    description: Heroes take a third less harm from frost, and from the cold touch of the dead.
    art: frost
    price: 300
    seconds: 45
    modifiers: [{figure: damage_taken, damage: frost, percent: 67, of: [heroes]}]
  ley_lines:
    name: Ley lines
    description: The crown's spells reach farther from every source and spire.
    art: wand
    price: 400
    seconds: 60
    needs_level: 2
    spell_range: 6
  last_rites:
    name: Last rites
    description: Raising the fallen costs half as much.
    art: resurrect
    price: 400
    seconds: 60
    resurrection_discount_percent: 50
  grave_iron:
    name: Grave iron
    description: Wardens and bone guards are better armed.
    art: bone
    price: 350
    seconds: 45
    followers: {attack: 3, defence: 2}
