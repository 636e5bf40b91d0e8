families:
  beasts:
    name: Beasts
    description: They fly, burrow and charge, and no wall keeps them all out.
    answer: >-
      Arrows go deep into a bare hide, and reach what flies. Fire only singes them, and swords
      cannot touch a harpy at all.
    art: hunt

units:
  giant_rat:
    name: Giant rat
    description: Gnaws at buildings, and turns on people only when they hurt it.
    art: giant_rat
    role: monster
    family: beasts
    hp: 18
    speed: 0.3
    sight: 6
    weapon: {attack: 6}
    habit: {loot: 20, experience: 12, roams: 12, prey: buildings}

  dire_wolf:
    name: Dire wolf
    description: Fast. Scents collectors and workers from afar, and runs past heroes to get them.
    art: dire_wolf
    role: monster
    family: beasts
    hp: 45
    defence: 1
    speed: 0.55
    radius: 0.38
    weapon: {attack: 10}
    habit: {loot: 45, experience: 28, roams: 16, prey: carriers, scent: 24}

  boar:
    name: Boar
    description: Charges from afar and bowls its victim over. It is slow to do so again.
    art: boar
    role: monster
    family: beasts
    hp: 75
    defence: 2
    speed: 0.36
    radius: 0.42
    bulk: 0.2
    weapon: {attack: 11}
    resists: {fire: 50}
    weak_to: {arrow: 100}
    skills: {charge: 1}
    habit: {loot: 60, experience: 44, roams: 10}

  burrower:
    name: Burrower
    description: Tunnels under walls and comes up among the houses. Watch for moving earth.
    art: burrower
    role: monster
    family: beasts
    hp: 85
    defence: 3
    speed: 0.27
    radius: 0.42
    bulk: 0.2
    weapon: {attack: 13, siege_percent: 150}
    weak_to: {arrow: 100}
    triggers: [{when: calm, ticks: 30, effect: {status: burrowed}}]
    habit: {loot: 70, experience: 50, roams: 9, prey: buildings}

  harpy:
    name: Harpy
    description: Flies over walls, out of every sword's reach, and snatches at carriers.
    art: harpy
    role: monster
    family: beasts
    hp: 42
    speed: 0.42
    radius: 0.36
    bulk: 0.25
    sight: 8
    flies: true
    resists: {fire: 75, frost: 50}
    weapon: {attack: 10}
    weak_to: {arrow: 100}
    habit: {loot: 50, experience: 38, roams: 12, prey: carriers}

  giant_spider:
    name: Giant spider
    description: >-
      Webs its prey from a distance, so that it can neither run nor swing, and then bites.
    art: giant_spider
    role: monster
    family: beasts
    hp: 58
    defence: 1
    speed: 0.36
    radius: 0.42
    bulk: 0.25
    weapon: {attack: 10, reach: 2.5, projectile: spit, damage: venom}
    weak_to: {arrow: 100}
    immune_to: [webbed]
    skills: {web: 1}
    habit: {loot: 60, experience: 44, roams: 7}

  spiderling:
    name: Spiderling
    description: Just hatched, and hungry. Its sac has more.
    art: giant_spider
    role: monster
    family: beasts
    scale: 0.5
    hp: 22
    speed: 0.45
    radius: 0.24
    sight: 14
    weapon: {attack: 14, damage: venom}
    habit: {loot: 5, experience: 4, roams: 12, prey: archers}

  dragon:
    name: Dragon
    description: Breathes fire on whole bands, and raids wherever most gold lies.
    art: dragon
    role: monster
    family: beasts
    hp: 4200
    defence: 8
    speed: 0.3
    radius: 0.48
    bulk: 0.9
    sight: 9
    weapon: {attack: 42, reach: 1}
    skills: {breath: 1}
    habit: {loot: 1500, experience: 900, roams: 6, covets: true, breaches: true}
    immune_to: [stun, fear, charm, netted]

  egg_sac:
    name: Egg sac
    description: Hatches spiderlings for as long as it lasts. Put a bounty on it.
    art: egg_sac
    role: monster
    family: beasts
    hp: 200
    speed: 0.01
    radius: 0.45
    bulk: 0.2
    stands_still: true
    triggers: [{when: every, ticks: 25, effect: {summons: {unit: spiderling, count: 2, most: 8}}}]

  broodmother:
    name: Spider queen
    boss: The Broodmother
    description: >-
      She webs whole bands, lays her eggs when hurt, and at the last spins herself whole again.
    art: broodmother
    role: monster
    family: beasts
    hp: 18000
    defence: 4
    speed: 0.32
    radius: 0.48
    bulk: 1.1
    sight: 9
    weapon: {attack: 20, damage: venom}
    weak_to: {arrow: 25}
    immune_to: [stun, fear, charm, netted, webbed, poison]
    skills: {great_web: 1}
    habit: {loot: 1000, experience: 700, roams: 4, recovers_percent: 1}
    triggers:
      - when: below
        percent: 75
        worth_percent: 0
        text: >-
          The Broodmother has laid her eggs. Put bounties on the sacs before they swamp your heroes.
        effect: {summons: {unit: egg_sac, count: 2, away: 10}}
      - when: below
        percent: 35
        worth_percent: 0
        text: The Broodmother spins a cocoon, and mends inside it. A harmful spell will burst it.
        effect: {status: cocooned}

skills:
  charge:
    name: Charge
    description: Rushes a foe, and knocks it senseless.
    art: stun
    effect: {attack_percent: 170, leaps: 5, pushes: 1.5, status: stun, ticks: 8}
    cooldown_ticks: 75
    worth_percent: 15
  web:
    name: Web
    description: Tangles one foe.
    art: web
    projectile: web
    effect: {status: webbed}
    cooldown_ticks: 45
    worth_percent: 20
  great_web:
    name: Great web
    description: Falls on a whole knot of heroes.
    art: web
    projectile: web
    effect: {attack: 40, radius: 2.8, status: webbed}
    reach: 9
    warning_ticks: 15
    cooldown_ticks: 65
  breath:
    name: Fiery breath
    description: Burns everyone near its victim.
    art: burn
    projectile: breath
    burns: true
    effect: {attack_percent: 140, damage: fire, radius: 2.2}
    warning_ticks: 9
    cooldown_ticks: 40
    worth_percent: 20

statuses:
  webbed:
    name: Webbed
    description: Hardly moves, and strikes feebly.
    art: web
    look: {colour: "#f0f0e6", tints: true}
    harmful: true
    ticks: 25
    modifiers: [{figure: speed, percent: 35}, {figure: attack, percent: 60}]
  burrowed:
    name: Burrowed
    description: Tunnels unseen, until it strikes or a blast finds it.
    art: burrow
    flags: [underground]
    ends_on: [hit, hurt]
  cocooned:
    name: Cocooned
    description: Mends behind her silk, until a harmful spell bursts it.
    art: web
    look: {colour: "#f0f0e6", tints: true, sign: bubble}
    ticks: 450
    flags: [rooted]
    ends_on: [spell]
    modifiers: [{figure: damage_taken, percent: 25}]
    triggers: [{when: every, ticks: 5, effect: {heals: 110}}]

buildings:
  rat_warren:
    name: Rat warren
    description: Breeds giant rats, which come to gnaw at the town.
    art: rat_warren
    size: [3, 3]
    levels: [{hp: 1200}]
    defence: 2
    lair:
      brood: [giant_rat]
      breed_ticks: 100
      capacity: 4
      chest: 300
      experience: 120
      sallies: [3, 4, 5]
      stray_seconds: 30
      raids: {units: [giant_rat], first_seconds: 100, every_seconds: 150, size: 3, largest: 8}

  wolf_den:
    name: Wolf den
    description: Breeds dire wolves, which hunt the crown's collectors.
    art: wolf_den
    size: [4, 3]
    levels: [{hp: 2600}]
    defence: 3
    lair:
      brood: [dire_wolf]
      breed_ticks: 150
      capacity: 5
      chest: 600
      experience: 240
      sallies: [3, 4, 5]
      stray_seconds: 40
      raids: {units: [dire_wolf], first_seconds: 240, every_seconds: 150, size: 3, largest: 6}

  spider_nest:
    name: Spider nest
    description: Spiders guard it, and burrowers tunnel from under it to your streets.
    art: spider_nest
    size: [4, 3]
    levels: [{hp: 2600}]
    defence: 2
    weak_to: {fire: 50}
    lair:
      brood: [giant_spider, giant_spider, boar]
      breed_ticks: 150
      capacity: 5
      chest: 900
      experience: 380
      sallies: [3, 4, 4]
      raids: {units: [burrower, giant_spider], first_seconds: 540, every_seconds: 210, size: 2, largest: 7}

  harpy_crag:
    name: Harpy crag
    description: Its harpies fly over any wall. Send no band there without archers.
    art: harpy_crag
    size: [3, 3]
    levels: [{hp: 2400}]
    defence: 4
    lair:
      brood: [harpy, harpy, boar]
      breed_ticks: 150
      capacity: 5
      chest: 900
      experience: 380
      sallies: [3, 4, 5]
      stray_seconds: 90
      raids: {units: [harpy], first_seconds: 600, every_seconds: 210, size: 2, largest: 7}

  dragon_roost:
    name: Dragon's roost
    description: A dragon's hoard. Touch it, and the dragon wakes.
    art: dragon_roost
    size: [6, 4]
    levels: [{hp: 7000}]
    defence: 6
    lair:
      brood: [dragon]
      breed_ticks: 3000
      capacity: 0
      chest: 3000
      experience: 600
      sallies: [1]
