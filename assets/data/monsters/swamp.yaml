families:
  swamp:
    name: Swamp things
    description: They poison, curse and beguile, and wear a band down without a fair fight.
    answer: >-
      Dwarves are too tough to poison and too stubborn to charm. The wet things hardly burn, and frail
      heroes do not last.
    art: poison
    feuds: [ice]

units:
  slime:
    name: Slime
    description: Slow and stupid. Cut it down, and there are two.
    art: slime
    role: monster
    family: swamp
    hp: 30
    speed: 0.2
    radius: 0.36
    sight: 5
    weapon: {attack: 6}
    habit: {loot: 10, experience: 8, roams: 9, splits_into: [slimelet, slimelet]}

  slimelet:
    name: Slimelet
    description: Half of a slime.
    art: slime
    scale: 0.62
    role: monster
    family: swamp
    hp: 10
    speed: 0.26
    radius: 0.24
    sight: 5
    weapon: {attack: 4}
    habit: {loot: 5, experience: 4, roams: 6}

  troll:
    name: Troll
    description: Its wounds close as you watch. It must be killed quickly, or not at all.
    art: troll
    role: monster
    family: swamp
    hp: 200
    defence: 5
    speed: 0.26
    radius: 0.45
    bulk: 0.6
    weapon: {attack: 21}
    habit: {loot: 160, experience: 120, roams: 10, regenerates: 4}

  bog_toad:
    name: Bog toad
    description: Spits a poison that no armour stops, and each gob makes it worse.
    art: bog_toad
    role: monster
    family: swamp
    hp: 62
    speed: 0.24
    radius: 0.42
    bulk: 0.15
    weapon: {attack: 7, reach: 4, projectile: spit, damage: venom}
    resists: {arrow: 50, fire: 75, venom: 75}
    immune_to: [poison]
    triggers: [{when: hit, worth_percent: 45, effect: {status: poison}}]
    habit: {loot: 55, experience: 42, roams: 7}

  wisp:
    name: Wisp
    description: >-
      Beckons a hero, who turns on the others for a while. It drifts low, and is easily snuffed.
    art: wisp
    role: monster
    family: swamp
    hp: 30
    speed: 0.36
    sight: 8
    weapon: {attack: 6, reach: 4.5, projectile: hex, damage: venom}
    resists: {fire: 75, arrow: 50, venom: 75}
    immune_to: [poison, netted]
    skills: {beguile: 1}
    habit: {loot: 60, experience: 44, roams: 9, prey: heroes}

  bog_hag:
    name: Bog hag
    description: Curses a whole band to half its strength, and strips its blessings away.
    art: bog_hag
    role: monster
    family: swamp
    hp: 70
    speed: 0.27
    radius: 0.34
    sight: 8
    weapon: {attack: 10, reach: 5, projectile: hex, damage: venom}
    resists: {arrow: 50, fire: 75, venom: 75}
    immune_to: [poison]
    skills: {evil_eye: 1}
    habit: {loot: 95, experience: 66, roams: 5}

  hydra:
    name: Hydra
    boss: Old Three-Throats
    description: Three heads spit venom, and what is cut off grows back, unless it is seared.
    art: hydra
    scale: 1.15
    role: monster
    family: swamp
    hp: 15000
    defence: 4
    speed: 0.22
    radius: 0.48
    bulk: 1.2
    sight: 9
    weapon: {attack: 19, reach: 1.2}
    resists: {fire: 25, venom: 75}
    immune_to: [stun, fear, charm, netted, poison]
    skills: {venom_pool: 1}
    habit: {loot: 1100, experience: 750, roams: 4, recovers_percent: 1}
    triggers:
      - when: below
        percent: 70
        worth_percent: 0
        text: Old Three-Throats is growing back a head. Sear the stump with a harmful spell.
        effect: {status: regrowing}
      - when: below
        percent: 45
        worth_percent: 0
        text: Old Three-Throats thrashes the mire to a froth. Flag your heroes away until it tires.
        effect: {status: thrashing}
      - when: below
        percent: 20
        worth_percent: 0
        text: Old Three-Throats is growing back another head. Sear it again.
        effect: {status: regrowing}

skills:
  beguile:
    name: Beguile
    description: Turns one foe against its friends.
    art: charm
    projectile: hex
    effect: {status: charm}
    cooldown_ticks: 70
    worth_percent: 110
  evil_eye:
    name: Evil eye
    description: Curses a knot of foes, and ends their shields and blessings.
    art: curse
    projectile: hex
    effect: {radius: 2.5, status: curse, cleanses: true, touches: foes}
    cooldown_ticks: 50
    worth_percent: 40
  venom_pool:
    name: Three mouthfuls
    description: Drenches a knot of heroes in poison.
    art: poison
    projectile: spit
    effect: {attack: 35, damage: venom, radius: 2.8, status: poison, strength: 2}
    reach: 9
    warning_ticks: 15
    cooldown_ticks: 65

statuses:
  regrowing:
    name: Regrowing
    description: Heals faster than a band can hurt it, until a harmful spell sears the stump.
    art: heart
    look: {colour: "#96e650", sign: sparks}
    ticks: 300
    ends_on: [spell]
    triggers: [{when: every, ticks: 5, effect: {heals: 140}}]
  thrashing:
    name: Thrashing
    description: Its coils batter all who are near. It will not last.
    art: slay
    look: {colour: "#ff5444", tints: true, sign: sparks}
    ticks: 150
    flags: [rooted]
    modifiers: [{figure: damage_taken, percent: 10}]
    triggers: [{when: aura, effect: {attack: 17, radius: 8}}]

buildings:
  slime_pit:
    name: Slime pit
    description: Breeds slimes, which ooze towards the town.
    art: slime_pit
    size: [3, 3]
    levels: [{hp: 1000}]
    defence: 1
    lair:
      brood: [slime]
      breed_ticks: 120
      capacity: 4
      chest: 300
      experience: 120
      sallies: [2, 3]
      raids: {units: [slime], first_seconds: 120, every_seconds: 160, size: 2, largest: 6}

  troll_cave:
    name: Troll cave
    description: Its trolls are few, and seldom stir.
    art: troll_cave
    size: [4, 3]
    levels: [{hp: 3000}]
    defence: 6
    lair:
      brood: [troll]
      breed_ticks: 450
      capacity: 2
      chest: 1200
      experience: 500
      sallies: [1, 1]
      peril_percent: 125
      raids: {units: [troll], first_seconds: 1200, every_seconds: 360, size: 1, largest: 3}

  hag_hut:
    name: Hag's hut
    description: Toads and wisps keep its pool. Few come back from it unpoisoned.
    art: hag_hut
    size: [3, 3]
    levels: [{hp: 2600}]
    defence: 2
    resists: {fire: 30}
    lair:
      brood: [bog_toad, wisp, bog_toad, bog_hag]
      breed_ticks: 170
      capacity: 5
      chest: 1000
      experience: 420
      sallies: [3, 4, 4]
      peril_percent: 150
      raids:
        units: [bog_toad, wisp, bog_toad, bog_hag]
        first_seconds: 660
        every_seconds: 210
        size: 2
        largest: 8
