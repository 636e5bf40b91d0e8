# The three peoples, of whom a crown can invite one.
units:
  elf:
    name: Elf
    description: Outshoots anyone, pays double in your shops, and gambles away the rest.
    art: elf
    role: hero
    hp: 60
    speed: 0.42
    sight: 10
    weapon: {attack: 13, reach: 7, projectile: arrow, damage: arrow, keeps_distance: 4}
    skills: {twin_shot: 1, pinning_shot: 4, masterstroke: 7}
    hero:
      callings: [revel]
      prices_percent: 200
      character:
        courage: 0.9
        greed: 0.7
        likes: {bounty: -15, explore: -14, prowl: -12, gamble: -40}
        likes_bounties: {slay: 8, explore: -10, guard: -10}
      names: [Aerin, Caelith, Elaris, Faelan, Ilyra, Lirael, Maelis, Sylvar, Thalion, Ysolt]

  gnome:
    name: Gnome
    description: Cheap, small and many. Runs to every building site, and raises it in no time.
    art: gnome
    role: hero
    hp: 40
    speed: 0.4
    radius: 0.22
    weapon: {attack: 6}
    skills: {kneecap: 2, firecracker: 4}
    hero:
      callings: [toil]
      character:
        greed: 1.2
        likes: {explore: -16, loot: 8, defend: 10}
        likes_bounties: {explore: -10, slay: -10}
      names: [Bimble, Dibs, Fizz, Gimlet, Midge, Nock, Pim, Sprig, Tuppence, Widget]

  giant:
    name: Giant
    description: Carries whole tills home through any danger, and eats at the treasury's cost.
    art: giant
    role: hero
    hp: 260
    defence: 2
    speed: 0.36
    radius: 0.42
    bulk: 0.3
    weapon: {attack: 22, reach: 0.9}
    immune_to: [stun, netted, webbed]
    skills: {swat: 1, stamp: 5}
    hero:
      callings: [haul]
      meal_price: 100
      character:
        courage: 1.4
        greed: 0.6
        likes: {explore: -22, prowl: -14, hunt: -10, bank: 10}
        likes_bounties: {explore: -30, destroy: 10}
      names: [Blunder, Bolster, Cormoran, Fenja, Gog, Grid, Hymir, Menja, Rumbold, Thrym]
