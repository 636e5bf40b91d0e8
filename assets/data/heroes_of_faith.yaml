# The heroes whom the shrines hire.
units:
  reeve:
    name: Reeve
    description: Walks the beat between your tills and locks them against thieves. Will not go adventuring.
    art: warrior
    role: hero
    hp: 100
    defence: 3
    speed: 0.36
    sight: 9
    weapon: {attack: 10, reach: 1.2}
    hero:
      names: [Barnaby, Bess, Dorcas, Gudge, Hobb, Jankin, Marjory, Noll, Prudence, Wat]

  beastmaster:
    name: Beastmaster
    description: Tracks strays far afield with a hound, and carries their pelts home for the crown.
    art: ranger
    role: hero
    hp: 75
    defence: 1
    speed: 0.4
    sight: 9
    weapon: {attack: 9, reach: 1}
    hero:
      names: [Arn, Brock, Eyvor, Hart, Kenna, Lovell, Orsa, Todd, Varg, Ylva]

  monk:
    name: Monk
    description: Scorns gold. Goes on pilgrimage, begs of rich heroes, and brings it all to the shrine.
    art: cleric
    role: hero
    hp: 85
    defence: 2
    speed: 0.42
    weapon: {attack: 11, damage: holy}
    hero:
      names: [Aurel, Cadoc, Elian, Ita, Kenelm, Lucia, Oran, Senan, Sunniva, Tecla]

  witch:
    name: Witch
    description: Goes unseen, turns monsters on each other, and robs the hoards of lairs.
    art: necromancer
    role: hero
    hp: 50
    speed: 0.38
    sight: 9
    weapon: {attack: 11, reach: 5, projectile: hex, damage: frost, keeps_distance: 3.5}
    hero:
      names: [Annis, Bryony, Circe, Elspeth, Grizel, Isobel, Jennet, Nimue, Selene, Tansy]

  stormcaller:
    name: Stormcaller
    description: Runs to the biggest fight there is, and throws lightning that leaps from foe to foe.
    art: wizard
    role: hero
    hp: 60
    speed: 0.42
    sight: 9
    weapon: {attack: 13, reach: 5.5, projectile: holy_bolt, damage: fire, keeps_distance: 3.5}
    hero:
      names: [Audra, Bronte, Donar, Eira, Keran, Levina, Perun, Rayko, Taran, Torrin]

  reaper:
    name: Reaper
    description: Finishes the wounded, and brings the purses of the dead home to the crown.
    art: necromancer
    role: hero
    hp: 95
    defence: 2
    speed: 0.36
    weapon: {attack: 13, reach: 1}
    hero:
      names: [Ankou, Dolor, Enoch, Lethe, Mara, Morta, Obol, Silas, Tace, Urd]

  hound:
    name: Hound
    description: Runs at a beastmaster's heel, and pulls down what tries to get away.
    art: dire_wolf
    role: follower
    hp: 40
    defence: 1
    speed: 0.52
    sight: 8
    weapon: {attack: 6}
