# yaml-language-server: $schema=../../maps/schemas/data.json
rules:
  markets: {radius: 8, further_percent: 70}
  holdings:
    warning_seconds: 50
    raid_distance: 20
    guard_distance: 14
    regain_percent: 50
    mend_per_second: 8
    far_distance: 25

buildings:
  mine:
    name: Silver mine
    description: The richest till in the land. Dig deeper for more, and worse things come for it.
    art: mine
    size: [3, 3]
    levels:
      - {hp: 1500, income: 200}
      - {price: 500, hp: 1800, work: 150, income: 300}
      - {price: 900, hp: 2100, work: 180, income: 420}
    defence: 3
    sight: 10
    till: true
    holding:
      price: 650
      beside: rock
      raids:
        {units: [goblin, goblin_archer, orc_brute, troll], first_seconds: 180, every_seconds: 250,
         strength: 70, growth: 25, most: 170, percent_per_level: 50}

  hamlet:
    name: Hamlet
    description: Pays rent, and makes a market beside it rich. It grows while no one lays a hand on it.
    art: hamlet
    size: [4, 4]
    levels:
      - {hp: 1200, income: 90}
      - {hp: 1400, income: 125}
      - {hp: 1600, income: 160}
    defence: 1
    sight: 10
    till: true
    households: [4, 6, 9]
    residents: [{unit: villager, counts: [2, 3, 4], replace_ticks: 600}]
    holding:
      price: 300
      grows_seconds: 150
      raids:
        {units: [dire_wolf, bandit, boar], first_seconds: 190, every_seconds: 260,
         strength: 60, growth: 25, most: 150}

  mill:
    name: Mill
    description: Its mule takes flour to the castle, and needs a safe road. With bread to sell, every market earns more.
    art: mill
    size: [3, 3]
    levels: [{hp: 1200}]
    defence: 2
    sight: 10
    till: true
    trade: {least_distance: 0, gold_per_hundred_tiles: 110, loading_ticks: 10,
            safe_trip_percent: 10, most_percent_per_tile: 1.5}
    residents: [{unit: caravan, counts: [1], replace_ticks: 400}]
    modifiers: [{figure: income, percent: 120, of: [market]}]
    holding:
      price: 400
      beside: water
      raids:
        {units: [giant_rat, slime, goblin], first_seconds: 210, every_seconds: 260,
         strength: 55, growth: 20, most: 140}

  old_ruin:
    name: Old ruin
    description: A wizard's seat, far afield. Spells reach round it and cost less, and heroes can sleep there.
    art: old_ruin
    size: [3, 3]
    levels: [{hp: 1700}]
    defence: 3
    sight: 20
    lookout_seconds: 30
    till: true
    magic: {range: 32}
    lodging: {rooms: 4, price: 30, hp_per_tick: 5, appeal: 18}
    modifiers: [{figure: price, percent: 70, of: [spells]}]
    holding:
      price: 250
      beside: forest
      raids:
        {units: [skeleton, ghoul, wraith], first_seconds: 240, every_seconds: 300,
         strength: 70, growth: 30, most: 180}

  toll_house:
    name: Toll house
    description: Shoots at what crosses its bridge, and takes a toll from every hero and caravan that does.
    art: toll_house
    size: [2, 2]
    levels: [{hp: 1100, income: 130}]
    defence: 3
    sight: 12
    lookout_seconds: 20
    till: true
    weapon: {attack: 9, reach: 7, projectile: arrow, damage: arrow}
    holding:
      price: 450
      beside: bridge
      toll: {radius: 6, hero: 15, caravan: 12}
      raids:
        {units: [bandit, pavisier, trapper], first_seconds: 200, every_seconds: 240,
         strength: 80, growth: 30, most: 200}
