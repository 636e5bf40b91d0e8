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
      - {price: 800, hp: 2800, work: 360, recruit_level: 3}
      - {price: 1500, hp: 3800, work: 480, recruit_level: 5}
    defence: 3
    sight: 20
    seat: true
    magic: {range: 24}
    research: [stout_boots]
    weapon: {attack: 9, reach: 6, projectile: arrow, damage: arrow}
    residents:
      - {unit: collector, counts: [1, 2, 3], replace_ticks: 300}
      - {unit: worker, counts: [3, 4, 5], replace_ticks: 200}

  warrior_guild:
    name: Warriors' guild
    description: Hires warriors, who seek fights and defend the town.
    art: warrior_guild
    size: [4, 3]
    levels:
      - {price: 600, hp: 1200, work: 270, top_level: 4}
      - {price: 400, hp: 1400, work: 150, top_level: 8, trainings: [berserkers, shield_wall]}
      - {price: 1000, hp: 1600, work: 270, more_places: 1, trainings: [vanguard, reavers]}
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
    levels:
      - {price: 400, hp: 900, work: 210, top_level: 4}
      - {price: 350, hp: 1100, work: 150, top_level: 8, trainings: [fire_arrows, pinning_shots]}
      - {price: 900, hp: 1300, work: 270, more_places: 1, trainings: [marksmen, road_wardens]}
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
    levels:
      - {price: 400, hp: 900, work: 210, top_level: 4}
      - {price: 350, hp: 1100, work: 150, top_level: 8, trainings: [poisoners, thief_takers]}
      - {price: 900, hp: 1300, work: 270, more_places: 1, trainings: [burglars, smoke_bombs]}
    defence: 2
    price_growth: 1.5
    till: true
    feast_price: 50
    guild: {hero: rogue, price: 120, capacity: 4, alms: healing_potion, alms_ticks: 600}

  cleric_guild:
    name: Clerics' guild
    description: Hires clerics, who follow other heroes and keep them alive.
    art: cleric_guild
    size: [4, 3]
    levels:
      - {price: 500, hp: 900, work: 240, top_level: 4}
      - {price: 400, hp: 1100, work: 150, top_level: 8, trainings: [warpriests, purifiers]}
      - {price: 1000, hp: 1300, work: 270, more_places: 1, trainings: [intercessors, exorcists]}
    defence: 2
    price_growth: 1.5
    till: true
    feast_price: 50
    guild: {hero: cleric, price: 180, capacity: 4, alms: healing_potion, alms_ticks: 600}

  wizard_guild:
    name: Wizards' guild
    description: Hires wizards, frail and deadly. The crown's spells reach round it.
    art: wizard_guild
    size: [4, 3]
    levels:
      - {price: 900, hp: 900, work: 300, top_level: 4}
      - {price: 500, hp: 1100, work: 150, top_level: 8, trainings: [pyromancers, rimecallers]}
      - {price: 1200, hp: 1300, work: 270, more_places: 1, trainings: [battlemages, starcallers]}
    defence: 2
    price_growth: 1.5
    magic: {range: 20}
    till: true
    feast_price: 50
    guild: {hero: wizard, price: 250, capacity: 4, alms: healing_potion, alms_ticks: 600}

  dwarf_guild:
    name: Dwarves' guild
    description: Hires dwarves, who mend walls and break lairs.
    art: dwarf_guild
    size: [4, 3]
    levels:
      - {price: 600, hp: 1500, work: 270, top_level: 4}
      - {price: 400, hp: 1700, work: 150, top_level: 8, trainings: [sappers, ironbreakers]}
      - {price: 1000, hp: 1900, work: 270, more_places: 1, trainings: [slayers, runesmiths]}
    defence: 3
    price_growth: 1.5
    till: true
    feast_price: 50
    guild: {hero: dwarf, price: 180, capacity: 4, alms: healing_potion, alms_ticks: 600}

  paladin_guild:
    name: Paladins' guild
    description: Hires paladins, who guard your carriers and storm lairs unpaid.
    art: paladin_guild
    size: [4, 3]
    levels:
      - {price: 900, hp: 1300, work: 300, top_level: 4}
      - {price: 500, hp: 1500, work: 150, top_level: 8, trainings: [crusaders, hospitallers]}
      - {price: 1200, hp: 1700, work: 270, more_places: 1, trainings: [undying, judges]}
    defence: 3
    price_growth: 1.5
    needs_seat_level: 2
    till: true
    feast_price: 50
    guild: {hero: paladin, price: 300, capacity: 4, alms: healing_potion, alms_ticks: 600}

  necromancer_guild:
    name: Necromancers' guild
    description: Hires necromancers, who fight from behind a bone guard.
    art: necromancer_guild
    size: [4, 3]
    levels:
      - {price: 750, hp: 900, work: 270, top_level: 4}
      - {price: 500, hp: 1100, work: 150, top_level: 8, trainings: [bone_legion, plaguebearers]}
      - {price: 1200, hp: 1300, work: 270, more_places: 1, trainings: [liches, dread_lords]}
    defence: 2
    price_growth: 1.5
    needs_seat_level: 2
    till: true
    feast_price: 50
    guild: {hero: necromancer, price: 240, capacity: 4, alms: healing_potion, alms_ticks: 600}

  market:
    name: Market
    description: Earns gold from the houses in its ring, and sells potions to heroes.
    art: market
    size: [4, 3]
    levels:
      - {price: 400, hp: 800, work: 210, income: 30, per_house: 34}
      - {price: 500, hp: 1000, work: 240, income: 40, per_house: 48}
      - {price: 900, hp: 1200, work: 300, income: 50, per_house: 64}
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
    research: [ballistae, masonry, tempered_steel, winter_furs]

  house:
    name: House
    description: Home to villagers, who pay rent into its till and spend at a market nearby.
    art: house
    size: [2, 2]
    levels: [{price: 80, hp: 300, work: 90, income: 10}]
    sight: 6
    price_growth: 1.18
    households: [1]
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
    price_growth: 1.15
    lookout_seconds: 20
    weapon: {attack: 11, reach: 7, projectile: arrow, damage: arrow}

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
    research: [field_medicine, ley_lines, antidotes]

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
    description: Its mule walks to the castle and back. A long road earns more, and a safe one more with every trip.
    art: trading_post
    size: [4, 3]
    levels: [{price: 250, hp: 800, work: 180}]
    defence: 2
    price_growth: 1.6
    needs_seat_level: 2
    till: true
    trade: {least_distance: 45, gold_per_hundred_tiles: 60, loading_ticks: 5,
            safe_trip_percent: 15, most_percent_per_tile: 2.5}
    residents: [{unit: caravan, counts: [1], replace_ticks: 400}]

  temple:
    name: Temple
    description: Heals heroes fastest of all, and raises the fallen. Spells reach round it.
    art: temple
    size: [5, 4]
    levels: [{price: 700, hp: 1200, work: 330}]
    defence: 3
    till: true
    lodging: {rooms: 4, price: 40, hp_per_tick: 8, appeal: 22}
    temple: {price: 100, price_per_level: 60}
    magic: {range: 20}
    research: [last_rites]

  wall:
    name: Wall
    description: Monsters must go round it or break it. It gets a gate wherever one is needed.
    art: wall
    size: [1, 1]
    levels: [{price: 12, hp: 300, work: 12}]
    defence: 4
    sight: 3
    wall: {gate: gate}

  gate:
    name: Gate
    description: Your people pass through it, and monsters do not. It can replace a piece of wall.
    art: gate
    size: [1, 1]
    levels: [{price: 40, hp: 400, work: 24}]
    defence: 4
    sight: 6
    wall: {open: true}

  crypt:
    name: Crypt
    description: Summons wardens, who patrol round it and rise again when they fall.
    art: crypt
    size: [3, 3]
    levels: [{price: 450, hp: 900, work: 210}]
    defence: 3
    sight: 10
    price_growth: 1.25
    needs_seat_level: 2
    residents: [{unit: warden, counts: [3], replace_ticks: 300}]
    research: [grave_iron]

  spire:
    name: Arcane spire
    description: Carries the crown's spells farther, while it stands within their range.
    art: spire
    size: [2, 2]
    levels: [{price: 200, hp: 400, work: 120}]
    defence: 2
    sight: 10
    magic: {range: 20, relays: true}

units:
  warden:
    name: Warden
    description: Patrols round the crypt that summoned it.
    art: warden
    role: follower
    hp: 70
    defence: 2
    speed: 0.32
    weapon: {attack: 10}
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
  herald:
    name: Herald
    description: Follows a bounty's takers, unarmed. You can cast spells round him.
    art: herald
    role: herald
    hp: 60
    defence: 1
    speed: 0.45
    sight: 10
  traveller:
    name: Traveller
    description: Walks unarmed, and stops when monsters are near. Pay for a guard to go along.
    art: traveller
    role: traveller
    hp: 120
    defence: 1
    speed: 0.2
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
