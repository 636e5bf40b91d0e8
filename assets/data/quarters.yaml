# The quarters of the three peoples, and what comes with them.
buildings:
  elf_quarter:
    name: Elves' quarter
    description: >-
      Hires elves, the best of archers. Their trade makes markets and caravans half as rich again.
      But a gaming house springs up, where all your heroes lose their gold untaxed.
    art: elf_quarter
    size: [4, 3]
    levels:
      - {price: 750, hp: 900, work: 270, top_level: 4}
      - {price: 400, hp: 1100, work: 150, more_places: 1, top_level: 8,
         trainings: [thorn_arrows, heartseekers]}
      - {price: 1000, hp: 1300, work: 270, more_places: 2, trainings: [minstrels, glamour]}
    defence: 2
    price_growth: 1.5
    for_good: true
    grants: [people]
    excludes: [people]
    till: true
    feast_price: 50
    guild: {hero: elf, price: 240, capacity: 3, alms: healing_potion, alms_ticks: 600}
    quarter: {brings: gaming_house, every_seconds: 30}
    modifiers:
      - {figure: income, percent: 150, of: [market]}
      - {figure: trade_pay, percent: 150}

  gnome_quarter:
    name: Gnomes' quarter
    description: >-
      Hires a crowd of cheap gnomes, who build at a run. Buildings and upgrades cost a quarter less,
      and towers hit twice as hard. But slums spring up round it, and their rats
      rob your tills and scare collectors.
    art: gnome_quarter
    size: [4, 3]
    levels:
      - {price: 400, hp: 800, work: 180, top_level: 4}
      - {price: 350, hp: 1000, work: 150, more_places: 2, top_level: 8,
         trainings: [slingers, ankle_biters]}
      - {price: 900, hp: 1200, work: 270, more_places: 4, trainings: [powder_monkeys, wreckers]}
    defence: 2
    price_growth: 1.5
    for_good: true
    grants: [people]
    excludes: [people]
    till: true
    feast_price: 50
    guild: {hero: gnome, price: 60, capacity: 6, alms: healing_potion, alms_ticks: 600}
    quarter: {brings: slum, every_seconds: 100, most: 6}
    modifiers:
      - {figure: price, percent: 75, of: [buildings]}
      - {figure: attack, percent: 200, of: [tower]}

  giant_quarter:
    name: Giants' quarter
    description: >-
      Hires giants, who fight like three, make holdings half as rich again, and carry far
      tills home whole. But each eats 100 gold from the treasury every two minutes.
    art: giant_quarter
    size: [4, 3]
    levels:
      - {price: 600, hp: 1600, work: 300, top_level: 4}
      - {price: 400, hp: 1800, work: 150, more_places: 1, top_level: 8,
         trainings: [boulder_throwers, earth_shakers]}
      - {price: 1000, hp: 2000, work: 270, more_places: 2,
         trainings: [monster_eaters, walking_walls]}
    defence: 3
    price_growth: 1.5
    for_good: true
    grants: [people]
    excludes: [people]
    till: true
    feast_price: 50
    guild: {hero: giant, price: 375, capacity: 2, alms: healing_potion, alms_ticks: 600}
    quarter: {}
    modifiers: [{figure: income, percent: 150, of: [mine, hamlet, toll_house]}]

  gaming_house:
    name: Gaming house
    description: Springs up among elves. Heroes lose here what they would have spent on gear, and it pays no tax.
    art: gaming_house
    size: [3, 3]
    levels: [{hp: 700}]
    defence: 2
    gaming: true

  slum:
    name: Slum
    description: Springs up among gnomes. It pays no rent, and breeds rats.
    art: slum
    size: [2, 2]
    levels: [{hp: 250}]
    sight: 5
    vermin: {unit: slum_rat, every_seconds: 45, most: 2}

units:
  slum_rat:
    name: Slum rat
    description: Gnaws its way into a till, and drags the coins to the slums, where heroes pocket them.
    art: giant_rat
    role: monster
    family: beasts
    hp: 30
    speed: 0.45
    sight: 6
    weapon: {attack: 7}
    triggers: [{when: hit, worth_percent: 0, effect: {robs: 40}}]
    habit: {experience: 2, roams: 12, prey: tills}
