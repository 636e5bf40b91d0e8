# yaml-language-server: $schema=../../maps/schemas/realm.json
day: {dawn: 480, nightfall: 960, quarters: 31}

steps:
  mist_quarters: 2
  diagonal_quarters: 2
  creature_quarters: 2
  plodding_quarters: 1
  slow_quarters: 2
  mist_toil: 1
  creature_toil: 1
  strong_unit: 2
  usual_unit: 3
  weak_unit: 4
  mist_morale: 6

vigour: {start: 250, spent: 31, night_energy: 19, rest_energy: 2, night_morale: 4, rout_morale: 32}

sight: {land: 8.5, armies: 4.5, items: 2.5, in_mist: 3.5, in_tunnels: 3.5, from_strongholds: 3.5}

garrisons: {start: 1000, most: 1275, least: 100, largest_army: 1275}

persuasion: {needed: 4, disloyal: 1, treacherous_factor: 2, liege: 3, artefact: 2}

battle: {least_roll: 16, most_roll: 47, horse_lost_one_in: 4, weapon_saves: 69, garrison_energy: 250}

wild: {stocked_one_in: 4, weapon_reach: 12, queens_mist: 2.5}

minds:
  nights_of_an_aim: 6
  aims: {follow: 4, hunt: 2, seek: 1, go_home: 3, wait: 3}
  loyal_follow: 4
  odds: 1.2
  brave_odds: 0.9
  cowardly_odds: 1.8
  support_reach: 2
  rests_below: 70
  goes_home_below: 300
  leaves_in_garrison: 600

difficulties:
  easy: {name: Easy, march_day: 40, hosts_day: 12, queens_men: 70, queens_troops: 35,
         hidden_traits: 0, zeal: 1, hunts_the_heir: false}
  normal: {name: Normal, march_day: 24, hosts_day: 7, queens_men: 100, queens_troops: 55,
           hidden_traits: 2, zeal: 4}
  hard: {name: Hard, march_day: 12, hosts_day: 4, queens_men: 125, queens_troops: 75,
         hidden_traits: 4, zeal: 12}
