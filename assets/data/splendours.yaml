# What a rich crown builds.
buildings:
  tourney_ground:
    name: Tourney ground
    description: Put up a purse, and heroes leave the field to fight for it. Every bout teaches them.
    art: tourney_ground
    size: [5, 4]
    levels: [{price: 350, hp: 800, work: 150}]
    defence: 2
    tourney: {purses: [200, 600, 1200], experience_percent: 12, laurels: laurels, rest_seconds: 90}

  fairground:
    name: Fairground
    description: Pay for a fair, and villagers and heroes fill its till. Thieves come too.
    art: fairground
    size: [4, 4]
    levels: [{price: 200, hp: 600, work: 90}]
    defence: 1
    till: true
    fair:
      price: 250
      seconds: 90
      income: 180
      income_per_villager: 24
      hero_percent: 25
      thief: cutpurse
      thieves: [1, 2, 3, 4, 5]
      thieves_after_seconds: 30
      rest_seconds: 150

  enchanter:
    name: Enchanter
    description: Turns a rich hero's hoard into a power, one for each of its levels. The crown takes its share.
    art: enchanter
    size: [3, 3]
    levels:
      - {price: 600, hp: 700, work: 210}
      - {price: 1100, hp: 900, work: 270}
    defence: 2
    needs_seat_level: 2
    till: true
    enchanter:
      wares: [thirsting_edge, thunder_step, stormshot, winters_breath, phoenix_feather, league_boots]
      prices: [400, 900]

  great_work:
    name: Great work
    description: The labour of a whole reign. Each of its five levels gives the kingdom something new.
    art: great_work
    size: [6, 5]
    levels:
      - {price: 1000, hp: 1500, work: 300, marvel: masons_yard}
      - {price: 2000, instalment: 500, hp: 2000, work: 600, marvel: hall_of_heroes}
      - {price: 3000, instalment: 500, hp: 2600, work: 750, marvel: great_bell}
      - {price: 4000, instalment: 500, hp: 3200, work: 900, marvel: beacon}
      - {price: 5000, instalment: 500, hp: 4000, work: 1200, marvel: golden_dome}
    defence: 4
    excludes: [great_work]
    needs_seat_level: 2
    residents: [{unit: worker, counts: [3], replace_ticks: 200}]

marvels:
  masons_yard:
    name: The masons' yard
    description: Three more workers, and all your buildings take a third less harm.
    art: hammer
    modifiers: [{figure: damage_taken, percent: 67, of: [buildings]}]
  hall_of_heroes:
    name: The hall of heroes
    description: Famous heroes come to serve you. Every recruit starts five levels higher.
    art: recruit
    modifiers: [{figure: recruit_level, add: 5}]
  great_bell:
    name: The great bell
    description: It tolls every 15 seconds, and stuns every enemy within 20 tiles.
    art: spell_call_to_arms
    triggers: [{when: every, ticks: 75, effect: {status: stun, ticks: 20, radius: 20}}]
  beacon:
    name: The beacon
    description: It keeps the land in sight for 60 tiles round, and your spells reach 40 tiles farther.
    art: spell_far_sight
    modifiers: [{figure: sight, add: 52, of: [great_work]}, {figure: spell_range, add: 40}]
  golden_dome:
    name: The golden dome
    description: Death gives up your heroes. Every 10 seconds one of the fallen walks out of its door.
    art: resurrect
    raises_every_seconds: 10

enchantments:
  thirsting_edge:
    name: Thirsting edge
    description: Its blows drink the life of its foes.
    art: dagger
    colour: "#ff5444"
    suits: melee
    triggers: [{when: hit, worth_percent: 25, effect: {attack_percent: 40, drains_percent: 100}}]
  thunder_step:
    name: Thunder step
    description: It leaps into a fight, and lands like a thunderclap.
    art: stun
    colour: "#ffe9a0"
    suits: melee
    skills: [thunder_leap]
  stormshot:
    name: Stormshot
    description: Lightning leaps from its missiles to the foes about its victim.
    art: spell_lightning
    colour: "#9cc8ff"
    suits: missile
    triggers: [{when: hit, cooldown_ticks: 15, worth_percent: 25, effect: {attack_percent: 70, damage: holy, radius: 2.5}}]
  winters_breath:
    name: Winter's breath
    description: Whatever comes near it slows to a crawl.
    art: frost
    colour: "#d2f0ff"
    suits: missile
    triggers: [{when: aura, worth_percent: 20, effect: {slows: true, ticks: 10, radius: 3.5}}]
  phoenix_feather:
    name: Phoenix feather
    description: If it falls, it rises in a burst of fire, once in five minutes.
    art: burn
    colour: "#ff9632"
    triggers:
      - when: death
        cooldown_ticks: 1500
        worth_percent: 25
        effect: {revives_percent: 60}
        also: [{attack: 40, damage: fire, radius: 3}]
  league_boots:
    name: Seven-league boots
    description: It runs half as fast again, gets its breath back on the road, and answers every alarm.
    art: speed_potion
    colour: "#96ff8c"
    modifiers: [{figure: speed, percent: 150}]
    character: {likes: {defend: 25, bounty: 10}}
    triggers: [{when: calm, ticks: 25, worth_percent: 10, effect: {heals: 5}}]

skills:
  thunder_leap:
    name: Thunder leap
    description: A leap that stuns every foe close to where it lands.
    art: stun
    effect: {attack_percent: 120, leaps: 6, radius: 2, status: stun}
    cooldown_ticks: 75
    worth_percent: 25

statuses:
  laurels:
    name: Champion
    description: Has won a tourney. Friends nearby hit harder.
    art: tourney
    look: {colour: "#ffd84e", sign: sparks}
    ticks: 1500
    triggers: [{when: aura, worth_percent: 15, effect: {fury: 4, ticks: 10, radius: 5}}]
