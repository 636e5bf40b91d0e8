# yaml-language-server: $schema=../../maps/schemas/realm.json
buildings:
  citadel:
    name: Citadel
    description: It houses the workers, and limits the sum of all the castle's levels.
    cap: 10
    minutes: {2: 15, 10: 1800}
    cost: {2: 90, 10: 12000}
    mix: {wood: 2, stone: 3, ore: 1}
  barracks:
    name: Barracks
    description: It trains troops, and gives them beds.
    cap: 20
    minutes: {2: 2, 20: 540}
    cost: {2: 45, 20: 3600}
    mix: {wood: 2, stone: 2, ore: 1}
    in_missions: warrior_guild
  arsenal:
    name: Arsenal
    description: It arms recruits, so that they are trained sooner.
    cap: 2
    minutes: {2: 6, 30: 1500}
    cost: {2: 45, 30: 7500}
    mix: {wood: 1, stone: 1, ore: 2}
  tavern:
    name: Tavern
    description: Merchants leave orders here, and heroes look for missions.
    cap: 10
    minutes: {2: 10, 10: 1200}
    cost: {2: 60, 10: 4500}
    mix: {wood: 3, stone: 1, ore: 1}
    in_missions: tavern
  library:
    name: Library
    description: Research is done here, for all your castles.
    cap: 2
    minutes: {2: 19, 10: 1908}
    cost: {2: 75, 10: 7500}
    mix: {wood: 2, stone: 2, ore: 1}
  fortifications:
    name: Fortifications
    description: They cut the losses of all who defend the castle.
    cap: 2
    minutes: {2: 10, 20: 1200}
    cost: {2: 75, 20: 7500}
    mix: {wood: 1, stone: 4, ore: 1}
  market:
    name: Market
    description: It trades goods for gold, at prices that move.
    cap: 8
    minutes: {2: 11, 8: 1068}
    cost: {2: 60, 8: 3600}
    mix: {wood: 2, stone: 2, ore: 1}
    in_missions: market
  farm:
    name: Farm
    description: It feeds the people who fill the ranks, and yields the food that hosts carry.
    cap: 10
    minutes: {2: 8, 30: 1776}
    cost: {2: 36, 30: 9000}
    mix: {wood: 2, stone: 1, ore: 1}
  lumber_mill:
    name: Lumber mill
    description: It yields wood.
    cap: 10
    minutes: {2: 8, 30: 1776}
    cost: {2: 36, 30: 9000}
    mix: {wood: 1, stone: 2, ore: 1}
  quarry:
    name: Quarry
    description: It yields stone.
    cap: 10
    minutes: {2: 8, 30: 1776}
    cost: {2: 36, 30: 9000}
    mix: {wood: 1, stone: 1, ore: 2}
  mine:
    name: Mine
    description: It yields ore.
    cap: 10
    minutes: {2: 8, 30: 1776}
    cost: {2: 36, 30: 9000}
    mix: {wood: 2, stone: 1, ore: 1}
  wood_store:
    name: Wood store
    description: It holds wood.
    cap: 10
    minutes: {2: 2, 20: 540, 30: 1500}
    cost: {2: 24, 30: 9000}
    mix: {wood: 1, stone: 1, ore: 1}
  stone_store:
    name: Stone store
    description: It holds stone.
    cap: 10
    minutes: {2: 2, 20: 540, 30: 1500}
    cost: {2: 24, 30: 9000}
    mix: {wood: 1, stone: 1, ore: 1}
  ore_store:
    name: Ore store
    description: It holds ore.
    cap: 10
    minutes: {2: 2, 20: 540, 30: 1500}
    cost: {2: 24, 30: 9000}
    mix: {wood: 1, stone: 1, ore: 1}
  bank:
    name: Bank
    description: It pays interest on the gold that is left with it.
    cap: 10
    minutes: {2: 55, 10: 1860}
    cost: {2: 90, 10: 6000}
    mix: {wood: 1, stone: 2, ore: 2}
  war_camp:
    name: War camp
    description: It takes in the hosts that friends send to hold here.
    first: 0
    cap: 5
    minutes: {1: 20, 5: 900}
    cost: {1: 120, 5: 4500}
    mix: {wood: 3, stone: 1, ore: 1}
  watchtower:
    name: Watchtower
    description: It sees attacks coming sooner, and the land farther off.
    first: 0
    cap: 10
    minutes: {1: 15, 10: 1200}
    cost: {1: 90, 10: 6000}
    mix: {wood: 2, stone: 3, ore: 1}
    in_missions: tower

castles:
  yields: [5, 7, 9, 12, 15, 19, 24, 30, 37, 45, 54, 65, 77, 91, 106, 123, 141, 161, 182, 204, 226,
           249, 271, 293, 314, 333, 350, 364, 375, 383]
  stores: [120, 180, 252, 340, 442, 575, 748, 957, 1215, 1531, 1914, 2373, 2919, 3561, 4309, 5171,
           6153, 7261, 8495, 9999, 11600, 13340, 15210, 17190, 19250, 21370, 23510, 25630, 27680,
           29620]
  workers: [1, 1, 1, 1, 2, 2, 2, 2, 2, 3]
  level_caps: [40, 60, 80, 105, 135, 170, 210, 250, 295, 350]
  food_factor: 40
  staff: 2
  longest_queue: 6
  gold_a_minute: 1
  refund: 80
  beds: 130
  barracks_speed: 10
  arsenal_speed: 4
  outpost: {wood: 400, stone: 200, ore: 100}
  first_gold: 300

# A steward researches them in this order.
research:
  library_3: {name: Library III, library: 2, minutes: 40, caps: {library: 3},
              cost: {wood: 80, stone: 80, ore: 40}}
  charters: {name: Guild charters, library: 3, minutes: 240,
             caps: {lumber_mill: 30, quarry: 30, mine: 30, farm: 30},
             cost: {wood: 300, stone: 300, ore: 300}}
  warehousing: {name: Warehousing, library: 3, minutes: 240,
                caps: {wood_store: 30, stone_store: 30, ore_store: 30},
                cost: {wood: 400, stone: 300, ore: 200}}
  barracks_2: {name: Barracks II, library: 1, minutes: 60, caps: {arsenal: 5},
               cost: {wood: 60, stone: 40, ore: 100}}
  iron_tools: {name: Iron tools, library: 2, minutes: 180, yields: 10,
               cost: {wood: 150, stone: 100, ore: 300}}
  library_4: {name: Library IV, library: 3, after: library_3, minutes: 90, caps: {library: 4},
              cost: {wood: 150, stone: 150, ore: 80}}
  tempered_steel: {name: Tempered steel, library: 3, minutes: 360, strength: 20,
                   cost: {wood: 300, stone: 200, ore: 700}}
  reinforced_walls: {name: Reinforced walls, library: 4, minutes: 360, caps: {fortifications: 20},
                     cost: {wood: 300, stone: 900, ore: 300}}
  barracks_3: {name: Barracks III, library: 3, after: barracks_2, minutes: 180, caps: {arsenal: 10},
               cost: {wood: 200, stone: 150, ore: 350}}
  heralds: {name: Heralds, library: 4, minutes: 360, slots: 1,
            cost: {wood: 600, stone: 400, ore: 400}}
  library_5: {name: Library V, library: 4, after: library_4, minutes: 160, caps: {library: 5},
              cost: {wood: 280, stone: 280, ore: 140}}
  sledges: {name: Sledges, library: 5, minutes: 480, pace: 20,
            cost: {wood: 1400, stone: 300, ore: 600}}
  water_wheels: {name: Water wheels, library: 5, after: iron_tools, minutes: 600, yields: 10,
                 cost: {wood: 1500, stone: 1000, ore: 700}}
  barracks_4: {name: Barracks IV, library: 5, after: barracks_3, minutes: 420, caps: {arsenal: 15},
               cost: {wood: 600, stone: 450, ore: 1000}}
  library_6: {name: Library VI, library: 5, after: library_5, minutes: 280, caps: {library: 6},
              cost: {wood: 500, stone: 500, ore: 250}}
  plate_armour: {name: Plate armour, library: 6, after: tempered_steel, minutes: 900, strength: 30,
                 cost: {wood: 1000, stone: 800, ore: 2800}}
  library_7: {name: Library VII, library: 6, after: library_6, minutes: 450, caps: {library: 7},
              cost: {wood: 900, stone: 900, ore: 450}}
  barracks_5: {name: Barracks V, library: 7, after: barracks_4, minutes: 840, caps: {arsenal: 20},
               cost: {wood: 1500, stone: 1100, ore: 2500}}
  library_8: {name: Library VIII, library: 7, after: library_7, minutes: 700, caps: {library: 8},
              cost: {wood: 1600, stone: 1600, ore: 800}}
  marshals: {name: Marshals, library: 8, after: heralds, minutes: 1080, slots: 2,
             cost: {wood: 3000, stone: 2000, ore: 2000}}
  library_9: {name: Library IX, library: 8, after: library_8, minutes: 1000, caps: {library: 9},
              cost: {wood: 2800, stone: 2800, ore: 1400}}
  barracks_6: {name: Barracks VI, library: 9, after: barracks_5, minutes: 1440, caps: {arsenal: 30},
               cost: {wood: 3600, stone: 2700, ore: 6000}}
  library_10: {name: Library X, library: 9, after: library_9, minutes: 1440, caps: {library: 10},
               cost: {wood: 5000, stone: 5000, ore: 2500}}
  star_iron: {name: Star iron, library: 10, after: plate_armour, minutes: 1800, strength: 30,
              cost: {wood: 4000, stone: 4000, ore: 9000}}

market:
  prices: {wood: 200, stone: 220, ore: 260}
  swing: 25
  depth: 400
  impact: 30
  recovery: 10
  tax: 10
  deposits: [500, 1000, 1800, 3000, 4500, 6500, 9000, 12000, 16000, 20000]
  interest: 3

tavern:
  levels_an_order: 3
  order_share: 50
  order_pay: 160
  days_between_missions: 5
  terrains: {plains: valley, forest: woodland, hills: highlands, mountains: highlands, wastes: lakes}
  enemies: {1: weak, 8: even}
  goals: [lairs, boss]
  town_from: 4
  gold_a_level: 5
  pay: {wood: 600, stone: 600, ore: 600}
  pay_gold: 400
  followers: 100
  traits: {greedy: greedy, brave: brave, timid: cowardly, loyal: loyal, lucky: generous,
           curious: swift}

state_buildings:
  timber_yard: {name: Timber yard, good: wood, percent: 5, cap: 10, cost: {1: 4000, 10: 150000},
                gold: {1: 200, 10: 4000}}
  masons_lodge: {name: Masons' lodge, good: stone, percent: 5, cap: 10, cost: {1: 4000, 10: 150000},
                 gold: {1: 200, 10: 4000}}
  foundry: {name: Foundry, good: ore, percent: 5, cap: 10, cost: {1: 4000, 10: 150000},
            gold: {1: 200, 10: 4000}}
  granary: {name: Granary, good: food, percent: 10, cap: 10, cost: {1: 3000, 10: 100000},
            gold: {1: 150, 10: 3000}}

steward:
  hours: 4
  plan: {wood_store: 80, stone_store: 80, ore_store: 80, farm: 90, barracks: 95, arsenal: 50,
         library: 36, fortifications: 50, war_camp: 20, watchtower: 25, market: 20, tavern: 20,
         bank: 12}
  troops: {spearmen: 7, riders: 2, sappers: 1}
  beds_at_war: 100
  beds_at_peace: 25
  keeps_gold: 300
  enough_gold: 3000
