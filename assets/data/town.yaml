buildings:
  castle:
    name: Castle
    description: >-
      The crown's seat. Gold can be spent once a collector has it home. If it falls, all is lost. Each
      level adds a collector and a worker, and draws more seasoned recruits.
    art: castle
    size: [6, 5]
    levels:
      - {hp: 2000}
      - {price: 1000, hp: 2800, work: 360, recruit_level: 3}
      - {price: 2000, hp: 3800, work: 480, recruit_level: 5}
    defence: 3
    sight: 20
    seat: true
    weapon: {attack: 9, reach: 6, projectile: arrow}
    residents:
      - {unit: collector, counts: [1, 2, 3], replace_ticks: 300}
      - {unit: worker, counts: [3, 4, 5], replace_ticks: 200}

  warrior_guild:
    name: Warriors' guild
    description: Hires warriors, who seek fights and defend the town.
    art: warrior_guild
    size: [4, 3]
    levels: [{price: 600, hp: 1200, work: 270}]
    defence: 3
    price_growth: 1.5
    till: true
    feast_price: 50
    guild: {hero: warrior, price: 150, capacity: 4, alms: healing_potion, alms_ticks: 600}

  ranger_guild:
    name: Rangers' guild
    description: Hires rangers, who explore and shoot from afar.
    art: ranger_guild
    size: [4, 3]
    levels: [{price: 400, hp: 900, work: 210}]
    defence: 2
    price_growth: 1.5
    till: true
    feast_price: 50
    guild: {hero: ranger, price: 120, capacity: 4, alms: healing_potion, alms_ticks: 600}

  rogue_guild:
    name: Rogues' guild
    description: Hires rogues, who take any bounty that pays and steal from tills.
    art: rogue_guild
    size: [4, 3]
    levels: [{price: 400, hp: 900, work: 210}]
    defence: 2
    price_growth: 1.5
    till: true
    feast_price: 50
    guild: {hero: rogue, price: 120, capacity: 4, alms: healing_potion, alms_ticks: 600}

  market:
    name: Market
    description: Earns steady gold, and sells potions to heroes.
    art: market
    size: [4, 3]
    levels:
      - {price: 400, hp: 800, work: 210, income: 120}
      - {price: 500, hp: 1000, work: 240, income: 160}
      - {price: 900, hp: 1200, work: 300, income: 200}
    defence: 2
    price_growth: 1.5
    till: true
    shop: {wares: [death_ward, healing_potion, speed_potion]}

  smithy:
    name: Smithy
    description: Sells weapons and armour to heroes. The crown takes its share of every sale.
    art: smithy
    size: [4, 3]
    levels:
      - {price: 350, hp: 900, work: 210}
      - {price: 500, hp: 1100, work: 240}
      - {price: 900, hp: 1300, work: 300}
    defence: 3
    till: true
    shop: {wares: [weapon, armour]}

  house:
    name: House
    description: Home to villagers, who pay rent into its till.
    art: house
    size: [2, 2]
    levels: [{price: 80, hp: 300, work: 90, income: 10}]
    sight: 6
    till: true
    residents: [{unit: villager, counts: [2], replace_ticks: 600}]

  tower:
    name: Guard tower
    description: Shoots at monsters in range, and sees far.
    art: tower
    size: [2, 2]
    levels: [{price: 250, hp: 600, work: 150}]
    defence: 3
    sight: 12
    weapon: {attack: 11, reach: 7, projectile: arrow}

  tavern:
    name: Tavern
    description: Lets beds, in which wounds heal fast, and feasts heroes with gold to spare.
    art: tavern
    size: [4, 3]
    levels: [{price: 300, hp: 800, work: 180}]
    defence: 2
    till: true
    feast_price: 120
    lodging: {rooms: 3, price: 20, hp_per_tick: 3, appeal: 14}

  library:
    name: Library
    description: Teaches heroes one lesson for each of its levels. Each makes them hardier.
    art: library
    size: [4, 3]
    levels:
      - {price: 400, hp: 700, work: 210}
      - {price: 500, hp: 900, work: 240}
      - {price: 900, hp: 1100, work: 300}
    defence: 2
    till: true
    shop: {wares: [lesson]}

  tax_office:
    name: Tax office
    description: Keeps a collector of its own. What he brings here goes straight into the treasury.
    art: tax_office
    size: [3, 3]
    levels: [{price: 280, hp: 800, work: 150}]
    defence: 3
    price_growth: 1.25
    residents: [{unit: collector, counts: [1], replace_ticks: 300}]

  trading_post:
    name: Trading post
    description: Its mule walks to the castle and back. The farther that is, the more a trip earns.
    art: trading_post
    size: [4, 3]
    levels: [{price: 250, hp: 800, work: 180}]
    defence: 2
    price_growth: 1.25
    needs_seat_level: 2
    till: true
    trade: {least_distance: 45, gold_per_hundred_tiles: 60, loading_ticks: 5}
    residents: [{unit: caravan, counts: [1], replace_ticks: 400}]

units:
  caravan:
    name: Caravan
    description: Takes goods to the castle, and is paid when it is back at its post.
    art: caravan
    role: caravan
    hp: 60
    speed: 0.5
    road_speed: 1
    radius: 0.4
    sight: 10
  collector:
    name: Tax collector
    description: Empties the fullest till and walks the gold home. Runs from monsters.
    art: collector
    role: collector
    hp: 30
    speed: 0.35
    sight: 10
  worker:
    name: Worker
    description: Builds, upgrades and repairs, in the order of the works list.
    art: worker
    role: worker
    hp: 30
    speed: 0.35
    sight: 10
  villager:
    name: Villager
    description: Pays rent and keeps out of trouble.
    art: villager
    role: villager
    hp: 15
    speed: 0.25
    radius: 0.25
    sight: 6
