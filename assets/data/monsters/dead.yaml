families:
  dead:
    name: The dead
    description: They do not bleed, tire or stay down.
    answer: >-
      Holy blows lay them to rest: send paladins and clerics. Arrows, fire and venom find little
      to hurt.
    art: bone

units:
  skeleton:
    name: Skeleton
    description: Struck down once, it gets up again.
    art: skeleton
    role: monster
    family: dead
    hp: 45
    defence: 4
    speed: 0.28
    sight: 6
    weapon: {attack: 11}
    habit: {loot: 45, experience: 38, roams: 9, rises_percent: 50}
    resists: {arrow: 65, fire: 75, frost: 75, venom: 75}
    weak_to: {holy: 120}
    immune_to: [poison, fear, charm]

  ghoul:
    name: Ghoul
    description: Quick and ravenous. Each bite heals it, and makes the next one worse.
    art: ghoul
    role: monster
    family: dead
    hp: 50
    defence: 1
    speed: 0.45
    weapon: {attack: 9}
    resists: {arrow: 65, fire: 75, frost: 75, venom: 75}
    weak_to: {holy: 120}
    immune_to: [poison, fear, charm]
    triggers:
      - {when: hit, worth_percent: 30, effect: {heals: 4}, also: [{status: gorged}]}
    habit: {loot: 50, experience: 40, roams: 11}

  wraith:
    name: Wraith
    description: Steel and arrows pass through it. Only holy things take hold.
    art: wraith
    role: monster
    family: dead
    hp: 44
    speed: 0.33
    weapon: {attack: 12, damage: frost}
    resists: {steel: 75, arrow: 75, fire: 75, frost: 75, venom: 75}
    weak_to: {holy: 120}
    immune_to: [poison, fear, charm, netted]
    habit: {loot: 75, experience: 54, roams: 8, prey: heroes}

  bone_knight:
    name: Bone knight
    description: Light blows ring off its plate. Break that, and the skeleton inside climbs out.
    art: bone_knight
    role: monster
    family: dead
    hp: 110
    defence: 8
    speed: 0.27
    radius: 0.42
    bulk: 0.5
    weapon: {attack: 17}
    resists: {arrow: 65, fire: 75, frost: 75, venom: 75}
    weak_to: {holy: 120}
    immune_to: [poison, fear, charm]
    habit: {loot: 110, experience: 80, roams: 6, splits_into: [skeleton]}

  banshee:
    name: Banshee
    description: Her wail scatters a band just when it should stand. Paladins do not hear it.
    art: banshee
    role: monster
    family: dead
    hp: 48
    speed: 0.3
    sight: 8
    weapon: {attack: 8, reach: 4.5, projectile: hex, damage: frost}
    resists: {arrow: 65, fire: 75, frost: 75, venom: 75}
    weak_to: {holy: 120}
    immune_to: [poison, fear, charm]
    skills: {wail: 1}
    habit: {loot: 80, experience: 56, roams: 6}

  phylactery:
    name: Phylactery
    description: While it stands, the monsters near it shrug off most blows. Put a bounty on it.
    art: phylactery
    role: monster
    family: dead
    hp: 380
    speed: 0.01
    radius: 0.4
    bulk: 0.2
    stands_still: true
    weak_to: {holy: 120}
    immune_to: [warded]
    triggers: [{when: aura, effect: {status: warded, radius: 20}}]

  barrow_king:
    name: Skeleton king
    boss: The Barrow King
    description: He opens graves under his foes, calls up his guard, and at the last drinks life.
    art: barrow_king
    scale: 1.25
    role: monster
    family: dead
    hp: 14500
    defence: 6
    speed: 0.27
    radius: 0.42
    bulk: 0.75
    sight: 8
    weapon: {attack: 22}
    resists: {arrow: 25, venom: 50}
    weak_to: {holy: 25}
    immune_to: [stun, fear, charm, netted, poison]
    skills: {open_grave: 1}
    habit: {loot: 1000, experience: 700, roams: 4, recovers_percent: 1}
    triggers:
      - when: below
        percent: 70
        worth_percent: 0
        text: >-
          The Barrow King calls the roll of his dead, and they rise. A harmful spell will silence
          him.
        effect: {status: raising_the_dead}
      - when: below
        percent: 35
        worth_percent: 0
        text: >-
          The Barrow King drinks the life of all who are near. Flag your heroes away, and starve
          him.
        effect: {status: thirsting}

  pale_abbot:
    name: Lich
    boss: The Pale Abbot
    description: >-
      He tolls his bell from afar, hides his life in a jar, and sings a mass that no one survives.
    art: pale_abbot
    role: monster
    family: dead
    hp: 18000
    defence: 4
    speed: 0.26
    radius: 0.42
    bulk: 0.7
    sight: 9
    weapon: {attack: 20, reach: 5.5, projectile: hex, damage: frost}
    resists: {arrow: 25, venom: 50}
    weak_to: {holy: 25}
    immune_to: [stun, fear, charm, netted, poison]
    skills: {death_knell: 1}
    habit: {loot: 1000, experience: 700, roams: 4, recovers_percent: 1}
    triggers:
      - when: below
        percent: 70
        worth_percent: 0
        text: The Pale Abbot hides his life in a phylactery. Put a bounty on it.
        effect: {summons: {unit: phylactery, away: 11}}
        also: [{summons: {unit: ghoul, count: 3}}]
      - when: below
        percent: 35
        worth_percent: 0
        text: >-
          The Pale Abbot begins a black mass, which withers all who hear it. A harmful spell will
          silence him.
        effect: {status: black_mass}

skills:
  wail:
    name: Wail
    description: Sends a knot of foes running.
    art: fear
    effect: {radius: 2.5, status: fear}
    cooldown_ticks: 70
    worth_percent: 45
  open_grave:
    name: Open grave
    description: Hands rise from the ground, and hold whoever stands there.
    art: bone
    effect: {attack: 50, radius: 2.6, status: netted}
    reach: 7
    warning_ticks: 15
    cooldown_ticks: 70
  death_knell:
    name: Death knell
    description: Whoever stands where it tolls is struck, and runs.
    art: fear
    effect: {attack: 45, radius: 2.8, status: fear}
    reach: 9
    warning_ticks: 15
    cooldown_ticks: 70

statuses:
  gorged:
    name: Gorged
    description: Each bite makes it hungrier.
    art: fist
    look: {colour: "#ff5444"}
    ticks: 25
    stacking: stack
    most_strength: 6
    modifiers: [{figure: attack, add: 1}]
  raising_the_dead:
    name: Raising the dead
    description: Skeletons keep coming, until a harmful spell silences him.
    art: bone
    look: {colour: "#c896ff", sign: sparks}
    ticks: 450
    ends_on: [spell]
    triggers: [{when: every, ticks: 25, effect: {summons: {unit: skeleton, count: 2, most: 10}}}]
  thirsting:
    name: Thirsting
    description: Drinks the life of all who are near. It will not last.
    art: skull
    look: {colour: "#c896ff", tints: true, sign: sparks}
    ticks: 150
    flags: [rooted]
    modifiers: [{figure: damage_taken, percent: 25}]
    triggers: [{when: aura, effect: {attack: 17, damage: frost, drains_percent: 100, radius: 7.5}}]
  black_mass:
    name: Black mass
    description: Curses and withers all who hear it, until a harmful spell silences him.
    art: curse
    look: {colour: "#c896ff", tints: true, sign: sparks}
    ticks: 400
    ends_on: [spell]
    triggers: [{when: every, ticks: 20, effect: {attack: 24, radius: 9, status: curse}}]

buildings:
  barrow:
    name: Barrow
    description: Its dead walk, and do not stay down.
    art: barrow
    size: [4, 3]
    levels: [{hp: 3500}]
    defence: 5
    lair:
      brood: [skeleton]
      breed_ticks: 150
      capacity: 6
      chest: 1000
      experience: 450
      sallies: [3, 4, 5]
      raids: {units: [skeleton], first_seconds: 780, every_seconds: 240, size: 3, largest: 8}

  ruined_abbey:
    name: Ruined abbey
    description: Its monks still keep their hours. Plain steel is of little use here.
    art: ruined_abbey
    size: [5, 4]
    levels: [{hp: 3400}]
    defence: 4
    weak_to: {holy: 50}
    lair:
      brood: [ghoul, wraith, ghoul, banshee, bone_knight]
      breed_ticks: 200
      capacity: 5
      chest: 1300
      experience: 520
      sallies: [3, 4, 5]
      raids:
        units: [ghoul, wraith, bone_knight, banshee]
        first_seconds: 840
        every_seconds: 240
        size: 2
        largest: 7
