families:
  goblins:
    name: Goblins
    description: Many, weak and well drilled, with healers behind and heavy things in tow.
    answer: >-
      Fire that bursts thins them faster than a shaman can mend them. Heroes who strike one at a time
      are swamped.
    art: horn

units:
  goblin:
    name: Goblin
    description: Bold in a crowd, but runs for home when badly hurt.
    art: goblin
    role: monster
    family: goblins
    hp: 42
    defence: 1
    speed: 0.3
    sight: 6
    weapon: {attack: 10}
    habit: {loot: 35, experience: 26, roams: 10, flees_below_percent: 25}

  goblin_archer:
    name: Goblin archer
    description: Shoots from behind its fellows, and backs away from a blade.
    art: goblin_archer
    role: monster
    family: goblins
    hp: 26
    speed: 0.3
    weapon: {attack: 8, reach: 4.5, projectile: arrow, damage: arrow, keeps_distance: 2.5}
    habit: {loot: 35, experience: 26, roams: 7}

  orc_brute:
    name: Orc brute
    description: Smashes through walls rather than walk round, and runs amok when hurt.
    art: orc_brute
    role: monster
    family: goblins
    hp: 100
    defence: 4
    speed: 0.28
    radius: 0.4
    bulk: 0.5
    weapon: {attack: 16, siege_percent: 200}
    habit: {loot: 85, experience: 60, roams: 8, breaches: true}
    phases: [{below_percent: 40, weapon: {attack: 21, siege_percent: 200}, speed_percent: 130}]

  goblin_shaman:
    name: Goblin shaman
    description: Mends and greases its band from behind. A bounty on it gets it killed first.
    art: goblin_shaman
    role: monster
    family: goblins
    hp: 34
    speed: 0.3
    weapon: {attack: 6, reach: 5, projectile: hex, damage: venom, keeps_distance: 4}
    weak_to: {fire: 60}
    skills: {mending_dance: 1}
    triggers: [{when: aura, worth_percent: 30, effect: {status: greased, radius: 7}}]
    habit: {loot: 60, experience: 45, roams: 6}

  goblin_sapper:
    name: Goblin sapper
    description: >-
      Runs a keg of powder at your walls. Shoot it early, and it bursts among its friends.
    art: goblin_sapper
    role: monster
    family: goblins
    hp: 24
    speed: 0.4
    sight: 8
    weapon: {attack: 15, damage: fire, siege_percent: 1000}
    triggers:
      - {when: hit, effect: {attack: 999, touches: self}}
      - {when: death, worth_percent: 40, effect: {attack: 30, radius: 2.2, touches: everyone, pushes: 1}}
    habit: {loot: 30, experience: 30, roams: 5, prey: buildings, breaches: true}

  wolf_rider:
    name: Wolf rider
    description: >-
      Rides round the line to get at archers and casters. Unhorse it, and the wolf fights on.
    art: wolf_rider
    role: monster
    family: goblins
    hp: 48
    defence: 1
    speed: 0.55
    radius: 0.38
    bulk: 0.25
    sight: 9
    weak_to: {fire: 60}
    weapon: {attack: 11}
    habit: {loot: 45, experience: 34, roams: 12, prey: archers, splits_into: [dire_wolf]}

  ogre:
    name: Ogre
    description: Hurls boulders from beyond a tower's reach. Someone must go out to it.
    art: ogre
    role: monster
    family: goblins
    hp: 190
    defence: 2
    speed: 0.22
    radius: 0.46
    bulk: 0.6
    sight: 12
    weapon: {attack: 9, reach: 9, projectile: boulder, siege_percent: 350}
    weak_to: {fire: 60}
    skills: {great_boulder: 1}
    habit: {loot: 150, experience: 110, roams: 5, prey: buildings}

  war_totem:
    name: War totem
    description: While it stands, the monsters near it shrug off most blows. Put a bounty on it.
    art: war_totem
    role: monster
    family: goblins
    hp: 380
    speed: 0.01
    radius: 0.4
    bulk: 0.2
    stands_still: true
    immune_to: [warded]
    triggers: [{when: aura, effect: {status: warded, radius: 20}}]

  gnashtooth:
    name: Goblin chief
    boss: Chief Gnashtooth
    description: >-
      He splits the ground with his axe, calls on a totem when hurt, and goes berserk at the last.
    art: gnashtooth
    role: monster
    family: goblins
    hp: 12000
    defence: 6
    speed: 0.3
    radius: 0.45
    bulk: 0.75
    sight: 8
    weapon: {attack: 22}
    immune_to: [stun, fear, charm, netted]
    skills: {skull_splitter: 1}
    habit: {loot: 800, experience: 600, roams: 4, recovers_percent: 1}
    triggers:
      - when: below
        percent: 70
        worth_percent: 0
        text: Chief Gnashtooth sounds his horn, and a totem rises to ward him. Put a bounty on it.
        effect: {summons: {unit: war_totem, away: 10}}
        also: [{summons: {unit: goblin, count: 3}}, {summons: {unit: goblin_archer, count: 2}}]
      - when: below
        percent: 35
        worth_percent: 0
        text: >-
          Chief Gnashtooth goes berserk, and stands whirling his axe. Flag your heroes away until he
          tires.
        effect: {status: berserk}

  iron_hog:
    name: War engine
    boss: The Iron Hog
    description: >-
      A boiler on wheels, with tusks. It rams, boils over when dented, and at the last hides behind totems.
    art: iron_hog
    scale: 1.15
    role: monster
    family: goblins
    hp: 14000
    defence: 7
    speed: 0.26
    radius: 0.48
    bulk: 1.1
    sight: 9
    weapon: {attack: 20, reach: 4, projectile: fireball, damage: fire, siege_percent: 200}
    resists: {arrow: 30}
    immune_to: [stun, fear, charm, netted, poison]
    skills: {ram: 1}
    habit: {loot: 1000, experience: 700, roams: 4, recovers_percent: 1, breaches: true}
    triggers:
      - when: below
        percent: 75
        worth_percent: 0
        text: >-
          The Iron Hog's boiler is screaming, and scalds all who are near. A harmful spell will pop
          its valve.
        effect: {status: overheating}
      - when: below
        percent: 45
        worth_percent: 0
        text: Goblins tumble out of the Iron Hog and raise two totems to ward it. Put bounties on them.
        effect: {summons: {unit: war_totem, count: 2, away: 10}}
        also: [{summons: {unit: goblin_sapper, count: 3}}]
      - {when: death, worth_percent: 0, effect: {summons: {unit: goblin, count: 4}}}

skills:
  mending_dance:
    name: Mending dance
    description: Heals the worst hurt friend in reach, and those beside it.
    art: heal
    aim: friend
    reach: 7
    effect: {heals: 16, radius: 1.5}
    cooldown_ticks: 15
    worth_percent: 120
  great_boulder:
    name: Great boulder
    description: Flattens whoever is still standing where it falls.
    art: hammer
    projectile: boulder
    effect: {attack: 26, radius: 1.8, pushes: 1.5}
    warning_ticks: 14
    cooldown_ticks: 60
    worth_percent: 20
  skull_splitter:
    name: Skull-splitter
    description: A blow that splits the ground, and stuns all who stand on it.
    art: hammer
    effect: {attack: 55, radius: 2.6, status: stun, ticks: 10}
    reach: 4
    warning_ticks: 15
    cooldown_ticks: 70
  ram:
    name: Ram
    description: Gathers steam, and charges into the thickest knot of heroes.
    art: fist
    effect: {attack: 55, radius: 2.6, leaps: 7, pushes: 3}
    reach: 8
    warning_ticks: 16
    cooldown_ticks: 75

statuses:
  greased:
    name: Greased
    description: A shaman's pig fat. Arrows glance off it, but it burns all too well.
    art: burn
    look: {colour: "#d2b46e", badge: false}
    modifiers:
      - {figure: damage_taken, damage: arrow, percent: 70}
      - {figure: damage_taken, damage: fire, percent: 150}
  berserk:
    name: Berserk
    description: He feels no blow, and hews down all who stay near. It will not last.
    art: slay
    look: {colour: "#ff5444", tints: true, sign: sparks}
    ticks: 150
    flags: [rooted]
    modifiers: [{figure: damage_taken, percent: 10}]
    triggers: [{when: aura, effect: {attack: 20, radius: 7.5}}]
  overheating:
    name: Overheating
    description: Scalds everyone near, again and again, until a harmful spell pops its valve.
    art: burn
    look: {colour: "#ff9632", tints: true, sign: flames}
    ticks: 400
    ends_on: [spell]
    triggers: [{when: every, ticks: 30, effect: {attack: 34, damage: fire, radius: 8}}]

buildings:
  goblin_camp:
    name: Goblin camp
    description: Breeds goblins, and sends them raiding.
    art: goblin_camp
    size: [4, 3]
    levels: [{hp: 4000}]
    defence: 4
    lair:
      brood: [goblin, goblin, goblin_archer]
      breed_ticks: 100
      capacity: 8
      chest: 900
      experience: 400
      sallies: [5, 5, 6, 7]
      stray_seconds: 40
      raids:
        units: [goblin, goblin, goblin_archer]
        first_seconds: 450
        every_seconds: 180
        size: 3
        largest: 8

  goblin_fort:
    name: Goblin fort
    description: The goblins' stronghold. Its walls shoot back, and its raids grow large.
    art: goblin_fort
    size: [6, 4]
    levels: [{hp: 5000}]
    defence: 5
    weapon: {attack: 12, reach: 6, projectile: arrow, damage: arrow}
    lair:
      brood: [goblin, goblin_archer]
      breed_ticks: 60
      capacity: 8
      chest: 1500
      experience: 600
      sallies: [6, 7, 8, 9]
      stray_seconds: 12
      raids:
        units: [goblin, goblin_archer, goblin, dire_wolf]
        first_seconds: 810
        every_seconds: 150
        size: 6
        growth: 1
        largest: 12

  orc_hold:
    name: Orc hold
    description: Sends brutes to break your walls.
    art: orc_hold
    size: [5, 4]
    levels: [{hp: 4500}]
    defence: 5
    lair:
      brood: [orc_brute]
      breed_ticks: 250
      capacity: 4
      chest: 1200
      experience: 500
      sallies: [2, 3, 3]
      raids: {units: [orc_brute], first_seconds: 960, every_seconds: 240, size: 2, largest: 6}

  war_camp:
    name: War camp
    description: >-
      The goblins' siege train. Its raids bring sappers and ogres, with shamans to keep them up.
    art: war_camp
    size: [4, 3]
    levels: [{hp: 3600}]
    defence: 4
    lair:
      brood: [goblin, goblin, goblin, wolf_rider, goblin_shaman, goblin_archer]
      breed_ticks: 100
      capacity: 9
      chest: 1200
      experience: 500
      sallies: [6, 6, 8]
      raids:
        units: [goblin, goblin_sapper, ogre, goblin_shaman, wolf_rider, goblin]
        first_seconds: 720
        every_seconds: 210
        size: 4
        largest: 10
