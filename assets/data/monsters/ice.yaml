families:
  ice:
    name: The Queen's ice
    description: What is left of the long winter. It numbs, freezes and tramples.
    answer: >-
      Fire melts them, and wizards have it. Blades skid off the ice, and those who close with it are
      frozen.
    art: frost

units:
  ice_imp:
    name: Ice imp
    description: Pelts a hero with shards. Each numbs a little more, and they come in packs.
    art: ice_imp
    role: monster
    family: ice
    hp: 28
    speed: 0.38
    radius: 0.26
    weapon: {attack: 7, reach: 3.5, projectile: shard, damage: frost}
    resists: {frost: 100, steel: 25}
    weak_to: {fire: 75}
    immune_to: [poison, chill, frozen]
    triggers: [{when: hit, worth_percent: 25, effect: {status: chill}}]
    habit: {loot: 30, experience: 24, roams: 9}

  ice_guard:
    name: Ice guard
    description: Blades and arrows skid off it. When it breaks, its shards cut all who stand near.
    art: ice_guard
    role: monster
    family: ice
    hp: 80
    defence: 3
    speed: 0.26
    radius: 0.34
    weapon: {attack: 13, reach: 1, damage: frost}
    resists: {frost: 100, steel: 45, arrow: 45, holy: 30}
    weak_to: {fire: 75}
    immune_to: [poison, chill, frozen]
    triggers: [{when: death, worth_percent: 15, effect: {attack: 20, radius: 2.2, status: chill}}]
    habit: {loot: 80, experience: 58, roams: 6}

  frost_witch:
    name: Frost witch
    description: Freezes the nearest hero solid, and leaves the rest a hand short.
    art: frost_witch
    role: monster
    family: ice
    hp: 55
    speed: 0.28
    radius: 0.36
    sight: 8
    weapon: {attack: 11, reach: 5, projectile: frostbolt, damage: frost}
    resists: {frost: 100, steel: 25}
    weak_to: {fire: 75}
    immune_to: [poison, chill, frozen]
    skills: {freeze: 1}
    habit: {loot: 95, experience: 66, roams: 5}

  yeti:
    name: Yeti
    description: Leaps into the middle of a band, and pounds it apart.
    art: yeti
    role: monster
    family: ice
    hp: 140
    defence: 2
    speed: 0.33
    radius: 0.44
    bulk: 0.5
    weapon: {attack: 16}
    resists: {frost: 100, steel: 25}
    weak_to: {fire: 75}
    immune_to: [poison, chill, frozen]
    skills: {pounce: 1}
    habit: {loot: 120, experience: 90, roams: 9}

  mammoth:
    name: Mammoth
    description: Walks through walls, and tramples whoever stands at its feet.
    art: mammoth
    role: monster
    family: ice
    hp: 380
    defence: 4
    speed: 0.2
    radius: 0.48
    bulk: 0.85
    weapon: {attack: 16, siege_percent: 350}
    resists: {frost: 100, arrow: 45}
    weak_to: {fire: 75}
    immune_to: [poison, chill, frozen]
    triggers: [{when: hit, cooldown_ticks: 15, worth_percent: 20, effect: {attack: 12, radius: 1.6, pushes: 1}}]
    habit: {loot: 210, experience: 160, roams: 6, prey: buildings, breaches: true}

  ice_pillar:
    name: Ice pillar
    description: While it stands, the monsters near it shrug off most blows. Put a bounty on it.
    art: ice_pillar
    role: monster
    family: ice
    hp: 380
    speed: 0.01
    radius: 0.4
    bulk: 0.2
    stands_still: true
    weak_to: {fire: 75}
    immune_to: [warded]
    triggers: [{when: aura, effect: {status: warded, radius: 20}}]

  rime_jarl:
    name: Frost jarl
    boss: Jarl Hrimgar
    description: >-
      His axe freezes the ground. He calls a blizzard when hurt, and then raises pillars to ward
      him.
    art: rime_jarl
    role: monster
    family: ice
    hp: 12500
    defence: 6
    speed: 0.27
    radius: 0.48
    bulk: 1
    sight: 9
    weapon: {attack: 24, damage: frost}
    resists: {frost: 100}
    weak_to: {fire: 25}
    immune_to: [stun, fear, charm, netted, poison, chill, frozen]
    skills: {glacier_axe: 1}
    habit: {loot: 1200, experience: 800, roams: 4, recovers_percent: 1}
    triggers:
      - when: below
        percent: 70
        worth_percent: 0
        text: Jarl Hrimgar calls down a blizzard. Flag your heroes away until it blows out.
        effect: {status: blizzard}
      - when: below
        percent: 40
        worth_percent: 0
        text: Jarl Hrimgar raises two pillars of ice to ward him. Put bounties on them.
        effect: {summons: {unit: ice_pillar, count: 2, away: 10}}
        also: [{summons: {unit: ice_imp, count: 4}}]

skills:
  freeze:
    name: Freeze
    description: Locks one foe in ice.
    art: frozen
    projectile: frostbolt
    effect: {status: frozen}
    cooldown_ticks: 45
    worth_percent: 45
  pounce:
    name: Pounce
    description: Crouches, leaps, and scatters those that it lands among.
    art: fist
    effect: {attack_percent: 150, radius: 2, leaps: 6, pushes: 2}
    reach: 6
    warning_ticks: 8
    cooldown_ticks: 70
    worth_percent: 15
  glacier_axe:
    name: Glacier axe
    description: Freezes solid all who stand where it falls.
    art: frozen
    effect: {attack: 50, radius: 2.8, status: frozen}
    reach: 5
    warning_ticks: 16
    cooldown_ticks: 70

statuses:
  chill:
    name: Chill
    description: Numb fingers strike more weakly.
    art: frost
    look: {colour: "#96cdff", tints: true}
    harmful: true
    ticks: 20
    stacking: stack
    most_strength: 4
    modifiers: [{figure: attack, add: -1}]
  frozen:
    name: Frozen
    description: Locked in ice.
    art: frozen
    look: {colour: "#aae4ff", tints: true, sign: bubble}
    harmful: true
    ticks: 18
    flags: [stunned]
  blizzard:
    name: Blizzard
    description: Hidden in driving snow, which flays all who are near. It will not last.
    art: frost
    look: {colour: "#aae4ff", sign: bubble}
    ticks: 150
    flags: [rooted]
    modifiers: [{figure: damage_taken, percent: 10}]
    triggers: [{when: aura, effect: {attack: 17, damage: frost, radius: 8}}]

buildings:
  ice_spire:
    name: Ice spire
    description: A splinter of the Queen's winter. Its raids end with mammoths.
    art: ice_spire
    size: [4, 3]
    levels: [{hp: 3400}]
    defence: 4
    weak_to: {fire: 50}
    lair:
      brood: [ice_imp, ice_guard, ice_imp, frost_witch, yeti]
      breed_ticks: 170
      capacity: 6
      chest: 1300
      experience: 520
      sallies: [3, 4, 5]
      raids:
        units: [ice_imp, ice_guard, ice_imp, frost_witch, yeti, mammoth]
        first_seconds: 780
        every_seconds: 240
        size: 3
        largest: 9
