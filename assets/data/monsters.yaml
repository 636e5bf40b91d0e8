units:
  giant_rat:
    name: Giant rat
    description: Gnaws at buildings, and turns on people only when they hurt it.
    art: giant_rat
    role: monster
    hp: 18
    speed: 0.3
    sight: 6
    weapon: {attack: 6}
    habit: {loot: 40, experience: 12, roams: 12, prey: buildings}

  goblin:
    name: Goblin
    description: Bold in a crowd, but runs for home when badly hurt.
    art: goblin
    role: monster
    hp: 42
    defence: 1
    speed: 0.3
    sight: 6
    weapon: {attack: 10}
    habit: {loot: 70, experience: 26, roams: 10, flees_below_percent: 25}

  goblin_archer:
    name: Goblin archer
    description: Shoots from behind its fellows, and backs away from a blade.
    art: goblin_archer
    role: monster
    hp: 26
    speed: 0.3
    weapon: {attack: 8, reach: 4.5, projectile: arrow, damage: arrow, keeps_distance: 2.5}
    habit: {loot: 70, experience: 26, roams: 7}

  dire_wolf:
    name: Dire wolf
    description: Fast. Scents collectors and workers from afar, and runs past heroes to get them.
    art: dire_wolf
    role: monster
    hp: 45
    defence: 1
    speed: 0.55
    radius: 0.38
    weapon: {attack: 10}
    habit: {loot: 85, experience: 28, roams: 16, prey: carriers, scent: 24}

  slime:
    name: Slime
    description: Slow and stupid. Cut it down, and there are two.
    art: slime
    role: monster
    hp: 30
    speed: 0.2
    radius: 0.36
    sight: 5
    weapon: {attack: 6}
    habit: {loot: 20, experience: 8, roams: 9, splits_into: [slimelet, slimelet]}

  slimelet:
    name: Slimelet
    description: Half of a slime.
    art: slime
    scale: 0.62
    role: monster
    hp: 10
    speed: 0.26
    radius: 0.24
    sight: 5
    weapon: {attack: 4}
    habit: {loot: 12, experience: 4, roams: 6}

  bandit:
    name: Bandit
    description: Lies in wait by the road that your gold takes, and goes for the carriers first.
    art: bandit
    role: monster
    hp: 55
    defence: 2
    speed: 0.38
    weapon: {attack: 12}
    habit: {loot: 110, experience: 36, roams: 8, prey: carriers, waylays: true}

  skeleton:
    name: Skeleton
    description: Struck down once, it gets up again.
    art: skeleton
    role: monster
    hp: 45
    defence: 4
    speed: 0.28
    sight: 6
    weapon: {attack: 11}
    habit: {loot: 90, experience: 38, roams: 9, rises_percent: 50}

  orc_brute:
    name: Orc brute
    description: Smashes through walls rather than walk round, and runs amok when hurt.
    art: orc_brute
    role: monster
    hp: 100
    defence: 4
    speed: 0.28
    radius: 0.4
    bulk: 0.2
    weapon: {attack: 16, siege_percent: 200}
    habit: {loot: 170, experience: 60, roams: 8, breaches: true}
    phases: [{below_percent: 40, weapon: {attack: 21, siege_percent: 200}, speed_percent: 130}]

  troll:
    name: Troll
    description: Its wounds close as you watch. It must be killed quickly, or not at all.
    art: troll
    role: monster
    hp: 200
    defence: 5
    speed: 0.26
    radius: 0.45
    bulk: 0.4
    weapon: {attack: 21}
    habit: {loot: 320, experience: 120, roams: 10, regenerates: 4}

  dragon:
    name: Dragon
    description: Breathes fire on whole bands, and raids wherever most gold lies.
    art: dragon
    role: monster
    hp: 4200
    defence: 8
    speed: 0.3
    radius: 0.48
    bulk: 0.9
    sight: 9
    weapon: {attack: 42, reach: 1}
    skills: {breath: 1}
    habit: {loot: 1500, experience: 900, roams: 6, covets: true, breaches: true}

  renegade:
    name: Renegade
    description: A hostile adventurer, with a hero's gear. Would rather fight a hero than anyone.
    art: renegade
    role: monster
    hp: 110
    defence: 2
    speed: 0.33
    sight: 8
    weapon: {attack: 11}
    gear: {weapon: 2, armour: 1, healing_potion: 2}
    skills: {cleave: 1}
    habit: {loot: 300, experience: 110, prey: heroes}

  warlock:
    name: Warlock
    description: A hostile adventurer, with a hero's gear. Blights whole bands from afar.
    art: warlock
    role: monster
    hp: 60
    speed: 0.32
    sight: 8
    weapon: {attack: 11, reach: 5, projectile: hex, damage: venom, keeps_distance: 3}
    gear: {weapon: 1, healing_potion: 1, death_ward: 1}
    skills: {blight: 1}
    habit: {loot: 260, experience: 90}

  gnashtooth:
    name: Goblin chief
    boss: Chief Gnashtooth
    description: He leads from the front, calls for help when hurt, and goes berserk at the last.
    art: gnashtooth
    role: monster
    hp: 3400
    defence: 6
    speed: 0.3
    radius: 0.45
    bulk: 0.45
    sight: 8
    weapon: {attack: 34}
    habit: {loot: 800, experience: 600, roams: 4}
    phases:
      - below_percent: 66
        text: Chief Gnashtooth sounds his horn, and his band comes running.
        summons: [goblin, goblin, goblin, goblin_archer, goblin_archer]
        skills: [war_cry]
      - below_percent: 33
        text: Chief Gnashtooth goes berserk, and hews at everyone round him.
        skills: [whirlwind]
        speed_percent: 135

  redhand:
    name: Bandit queen
    boss: Mirel Redhand
    description: She shoots from afar, then picks off the weakest, and at bay draws her knives.
    art: redhand
    role: monster
    hp: 2400
    defence: 4
    speed: 0.34
    radius: 0.34
    bulk: 0.2
    sight: 9
    weapon: {attack: 28, reach: 6, projectile: bolt, damage: arrow, keeps_distance: 3}
    habit: {loot: 700, experience: 500, roams: 4}
    phases:
      - below_percent: 60
        text: Mirel Redhand whistles up her cutthroats, and takes aim at the weakest.
        summons: [bandit, bandit, bandit]
        prey: weakest
        skills: [aimed_shot]
      - below_percent: 25
        text: Mirel Redhand is at bay, and wades in among your heroes.
        weapon: {attack: 32}
        skills: [knives]
        speed_percent: 140

  barrow_king:
    name: Skeleton king
    boss: The Barrow King
    description: He fights by the sword, then from behind the dead, and at the last drinks life.
    art: barrow_king
    role: monster
    hp: 3800
    defence: 7
    speed: 0.27
    radius: 0.42
    bulk: 0.45
    sight: 8
    weapon: {attack: 36}
    habit: {loot: 1000, experience: 700, roams: 4}
    phases:
      - below_percent: 70
        text: The Barrow King steps back, and the dead rise to shield him.
        weapon: {attack: 28, reach: 5, projectile: hex, damage: venom, keeps_distance: 3}
        summons: [skeleton, skeleton]
        skills: [raise_dead]
      - below_percent: 30
        text: The Barrow King takes up his sword again, and drinks the life of those he strikes.
        weapon: {attack: 36}
        skills: [drain]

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
      raids: {units: [troll], first_seconds: 1200, every_seconds: 360, size: 1, largest: 3}

  dragon_roost:
    name: Dragon's roost
    description: A dragon's hoard. Touch it, and the dragon wakes.
    art: dragon_roost
    size: [6, 4]
    levels: [{hp: 4000}]
    defence: 6
    lair:
      brood: [dragon]
      breed_ticks: 3000
      capacity: 0
      chest: 3000
      experience: 600
      sallies: [1]
