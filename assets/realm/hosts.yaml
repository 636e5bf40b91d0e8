# yaml-language-server: $schema=../../maps/schemas/realm.json
troops:
  spearmen:
    name: Spearmen
    description: Cheap and steady.
    art: spearmen
    minutes_a_square: 90
    consumption: 10
    carries: 8
    cost: {wood: 5, stone: 2, ore: 3}
    people: 2
    seconds: 480
  riders:
    name: Riders
    description: Swift and strong, but they eat a great deal.
    art: riders
    mounted: true
    strength: 30
    minutes_a_square: 50
    consumption: 25
    carries: 16
    barracks: 5
    cost: {wood: 4, stone: 3, ore: 9}
    people: 3
    seconds: 780
  sappers:
    name: Sappers
    description: Slow and weak, but their rams breach walls.
    art: sappers
    strength: -60
    minutes_a_square: 110
    consumption: 15
    carries: 0
    breaches: true
    barracks: 8
    cost: {wood: 7, stone: 9, ore: 2}
    people: 2
    seconds: 660

hosts:
  slots: 3
  largest: 1200
  muster: 30
  longest_hours: 72
  food_an_hour: 10
  food_refund: 90
  most_holding: 4
  camp_free_food: 5000
  camp_food: 10000
  most_allied: 5
  most_alone: 2
  longest_delay: 20
  energy: 250
  rounds: 30
  breachers: 400
  breach: 50
  loot: 50
  warning_hours: 4
  watchtower_hours: 2
  townsfolk: 400

bonds:
  friendship: 1
  fellowship: 8
  gold_a_goodwill: 250
  for_help: 2
  for_an_attack: 10
  seclusion_hours: 48
  free_level: 5
  levels_a_gold: 10
  wages: 30
  dues: 0
  highest_dues: 30

councils:
  reach: 14
  odds: 1.25
  fewest: 150
  matches: 125
  keeps_home: 30
  threat_reach: 6
  days_between_raids: 4
