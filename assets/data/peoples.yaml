# The three peoples, of whom a crown can invite one.
units:
  elf:
    name: Elf
    description: Outshoots anyone, pays double in your shops, and gambles away the rest.
    art: ranger
    role: hero
    hp: 60
    speed: 0.42
    sight: 10
    weapon: {attack: 13, reach: 7, projectile: arrow, damage: arrow, keeps_distance: 4}
    hero:
      names: [Aerin, Caelith, Elaris, Faelan, Ilyra, Lirael, Maelis, Sylvar, Thalion, Ysolt]

  gnome:
    name: Gnome
    description: Cheap, small and many. Runs to every building site, and raises it in no time.
    art: dwarf
    role: hero
    hp: 40
    speed: 0.4
    radius: 0.22
    weapon: {attack: 6}
    hero:
      names: [Bimble, Dibs, Fizz, Gimlet, Midge, Nock, Pim, Sprig, Tuppence, Widget]

  giant:
    name: Giant
    description: Carries whole tills home through any danger, and eats out of them.
    art: warrior
    role: hero
    hp: 260
    defence: 2
    speed: 0.36
    radius: 0.42
    bulk: 0.3
    weapon: {attack: 22, reach: 0.9}
    hero:
      names: [Blunder, Bolster, Cormoran, Fenja, Gog, Grid, Hymir, Menja, Rumbold, Thrym]
