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
    weapon: {attack: 8, reach: 4.5, projectile: arrow, keeps_distance: 2.5}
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
    weapon: {attack: 12, reach: 6, projectile: arrow}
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
