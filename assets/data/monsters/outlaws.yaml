families:
  outlaws:
    name: Outlaws
    description: They want your gold more than your blood, and they know how archers fight.
    answer: >-
      Close with swords. Their shields turn arrows and fire, and their knives are for whoever hangs back.
    art: hood
    feuds: [dead]

units:
  bandit:
    name: Bandit
    description: Lies in wait by the road that your gold takes, and goes for the carriers first.
    art: bandit
    role: monster
    family: outlaws
    hp: 55
    defence: 2
    speed: 0.38
    weapon: {attack: 12}
    habit: {loot: 55, experience: 36, roams: 8, prey: carriers, waylays: true}

  renegade:
    name: Renegade
    description: A hostile adventurer, with a hero's gear. Would rather fight a hero than anyone.
    art: renegade
    role: monster
    family: outlaws
    hp: 110
    defence: 2
    speed: 0.33
    sight: 8
    weapon: {attack: 11}
    gear: {weapon: 2, armour: 1, healing_potion: 2}
    skills: {cleave: 1}
    habit: {loot: 150, experience: 110, prey: heroes}

  warlock:
    name: Warlock
    description: A hostile adventurer, with a hero's gear. Blights whole bands from afar.
    art: warlock
    role: monster
    family: outlaws
    hp: 60
    speed: 0.32
    sight: 8
    weapon: {attack: 11, reach: 5, projectile: hex, damage: venom, keeps_distance: 3}
    gear: {weapon: 1, healing_potion: 1, death_ward: 1}
    skills: {blight: 1}
    habit: {loot: 130, experience: 90}

  cutpurse:
    name: Cutpurse
    description: >-
      Empties a till and runs for its den. Catch it, or raze the den, to get the gold back.
    art: cutpurse
    role: monster
    family: outlaws
    hp: 32
    speed: 0.46
    sight: 10
    weapon: {attack: 7}
    triggers: [{when: hit, worth_percent: 0, effect: {robs: 250}}]
    habit: {loot: 25, experience: 24, roams: 8, prey: tills, covets: true}

  pavisier:
    name: Pavisier
    description: Its great shield turns arrows and fire from all who stand near it.
    art: pavisier
    role: monster
    family: outlaws
    hp: 80
    defence: 2
    speed: 0.3
    radius: 0.34
    weapon: {attack: 9}
    resists: {arrow: 60, fire: 50, holy: 40}
    weak_to: {steel: 25}
    triggers: [{when: aura, worth_percent: 15, effect: {status: covered, radius: 5}}]
    habit: {loot: 65, experience: 46, roams: 6}

  assassin:
    name: Assassin
    description: Unseen until it strikes, and its first blow is for the frailest hero there.
    art: assassin
    role: monster
    family: outlaws
    hp: 40
    speed: 0.42
    sight: 9
    weapon: {attack: 12}
    weak_to: {steel: 40}
    triggers: [{when: calm, ticks: 30, worth_percent: 25, effect: {status: unseen}}]
    habit: {loot: 75, experience: 52, roams: 8, prey: weakest}

  trapper:
    name: Trapper
    description: Nets whoever would keep their distance, and holds them for its friends.
    art: trapper
    role: monster
    family: outlaws
    hp: 46
    defence: 1
    speed: 0.34
    sight: 8
    weapon: {attack: 8, reach: 5, projectile: web}
    weak_to: {steel: 40}
    skills: {net: 1}
    habit: {loot: 55, experience: 40, roams: 7, prey: archers, waylays: true}

  redhand:
    name: Bandit queen
    boss: Mirel Redhand
    description: >-
      She rains bolts on whole bands, whistles up her cutthroats, and at bay fights in smoke.
    art: redhand
    scale: 1.3
    role: monster
    family: outlaws
    hp: 14000
    defence: 4
    speed: 0.3
    radius: 0.34
    bulk: 0.5
    sight: 9
    weapon: {attack: 20, reach: 6, projectile: bolt, damage: arrow}
    immune_to: [stun, fear, charm, netted]
    skills: {rain_of_bolts: 1}
    habit: {loot: 700, experience: 500, roams: 4, recovers_percent: 1}
    triggers:
      - when: below
        percent: 70
        worth_percent: 0
        text: >-
          Mirel Redhand whistles up her cutthroats, and takes aim at the weakest. A harmful spell
          will spoil her aim.
        effect: {status: taking_aim}
        also: [{summons: {unit: bandit, count: 3}}]
      - when: below
        percent: 35
        worth_percent: 0
        text: >-
          Mirel Redhand is at bay, and fills the air with poisoned smoke. Flag your heroes away
          until it clears.
        effect: {status: in_smoke}

skills:
  net:
    name: Net
    description: Pins one foe to the spot.
    art: web
    projectile: web
    effect: {status: netted}
    cooldown_ticks: 50
    worth_percent: 20
  rain_of_bolts:
    name: Rain of bolts
    description: Falls on a whole knot of heroes.
    art: hunt
    projectile: bolt
    effect: {attack: 50, radius: 2.8}
    reach: 9
    warning_ticks: 14
    cooldown_ticks: 60
  blight:
    name: Blight
    description: Withers and slows a knot of foes.
    art: skull
    projectile: hex
    effect: {attack_percent: 90, radius: 2, slows: true, ticks: 15}
    cooldown_ticks: 45
    worth_percent: 15

statuses:
  netted:
    name: Netted
    description: Caught fast.
    art: web
    look: {colour: "#c8a064", tints: true}
    harmful: true
    ticks: 20
    flags: [rooted]
  covered:
    name: Under cover
    description: A great shield turns much of what is shot at it.
    art: shield
    look: {colour: "#c8a064", badge: false}
    modifiers:
      - {figure: damage_taken, damage: arrow, percent: 35}
      - {figure: damage_taken, damage: fire, percent: 35}
  unseen:
    name: Unseen
    description: Its first blow is far the worst.
    art: hidden
    flags: [hidden]
    ends_on: [hit, hurt]
    modifiers: [{figure: attack, percent: 300}]
  taking_aim:
    name: Taking aim
    description: >-
      Every bolt is for the weakest hero, and finds its mark, until a harmful spell spoils her aim.
    art: target
    look: {colour: "#ff5444", sign: sparks}
    ticks: 300
    ends_on: [spell]
    prey: weakest
    modifiers: [{figure: attack, percent: 220}, {figure: reach, add: 3}]
  in_smoke:
    name: In smoke
    description: Hard to hit, in fumes that choke everyone else. They will not last.
    art: poison
    look: {colour: "#96e650", tints: true, sign: sparks}
    ticks: 150
    flags: [rooted]
    modifiers: [{figure: damage_taken, percent: 10}]
    triggers: [{when: aura, effect: {attack: 17, damage: venom, radius: 7.5}}]

buildings:
  bandit_hideout:
    name: Bandit hideout
    description: Sends bandits out to lie in wait by your roads.
    art: bandit_hideout
    size: [4, 3]
    levels: [{hp: 3000}]
    defence: 3
    lair:
      brood: [bandit]
      breed_ticks: 200
      capacity: 5
      chest: 900
      experience: 350
      sallies: [3, 3, 4]
      stray_seconds: 90
      raids: {units: [bandit], first_seconds: 480, every_seconds: 240, size: 2, largest: 6}

  thieves_den:
    name: Thieves' den
    description: Sends cutpurses for your tills, and keeps what they bring until it is razed.
    art: thieves_den
    size: [4, 3]
    levels: [{hp: 2800}]
    defence: 3
    lair:
      brood: [pavisier, bandit, assassin, trapper, renegade]
      breed_ticks: 170
      capacity: 5
      chest: 900
      experience: 400
      sallies: [3, 4, 4]
      raids:
        units: [cutpurse, cutpurse, pavisier, assassin, trapper, renegade, warlock]
        first_seconds: 360
        every_seconds: 180
        size: 2
        largest: 8
