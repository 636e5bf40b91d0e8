# What skirmish levels are made from. Distances are in tiles; shares are in percent.
# A share code holds places in `terrains`, `enemies` and `goals` (8 at most in each): add at the end.

sizes: {64: Tiny, 96: Small, 128: Medium, 192: Large, 256: Vast}
usual: {size: 96, terrain: valley, enemies: even, goal: lairs}

layout:
  town_radius: 14       # nothing wild lies this near the castle
  nearest_lair: 25
  farthest_lair: 125
  apart: 12             # the least between any two sites
  tiles_per_lair: 26    # of the map's side
  tiles_per_chest: 20
  chest_gold: [100, 300]  # from the nearest chest to the farthest
  trade_from_size: 80   # a map this large has a glade for a trading post
  homes: [house, house]

holdings:
  tiles_each: 24        # of the map's side, and one more
  nearest: 28
  farthest_percent: 55  # of the map's side
  apart: 12
  from_lairs: 15
  known: 2              # so many of the nearest are on the map from the start
  guarded_percent: 60
  guards_per_tile: 2    # the worth of a holding's guards, for each tile from the castle

terrains:
  valley:
    name: River valley
    description: Open meadows, and a river with few bridges.
    story: >-
      The river has made this valley rich, and word of it has reached every den and camp for miles.
      Whoever holds the bridges holds the land.
    titles: [Heron Vale, Otter Ford, Millrace, Willow Reach, Three Bridges, Long Meadow]
    river: 3
    lakes: 2
    swamp: 14
    woods: 24
    crags: 3
    trees: [birch, oak, oak, pine]
  lakes:
    name: Lakes
    description: Meres and marshes, with narrow ways between.
    story: >-
      Half of this march is water, and half the rest is mire. The dry ways are few, and you are not
      the only one who knows them.
    titles: [Mistmere, Eel Marsh, The Drowned Acres, Stillwater, Reedholm, Bittern Fen]
    lakes: 19
    swamp: 28
    woods: 20
    crags: 1
    trees: [birch, birch, oak, oak]
  woodland:
    name: Woodland
    description: Deep forest, where all but the roads is slow going.
    story: >-
      Your castle stands in the one great clearing of an old forest. The woodcutters no longer go
      far along the roads, and they will not say why.
    titles: [Thornwood, Owl Hollow, The King’s Chase, Redleaf, Badger Holt, Old Tangle]
    lakes: 3
    swamp: 22
    woods: 56
    crags: 1
    trees: [autumn, oak, oak, pine, pine]
  highlands:
    name: Highlands
    description: Crags and pines, crossed by passes.
    story: >-
      Nobody else wanted the high country, so it is yours. Its passes are easily held, as the things
      that live behind them have long known.
    titles: [Raven Pass, Windgap, The Grey Teeth, High Tarn, Goat’s Leap, Cairnmoor]
    river: 2
    lakes: 1
    woods: 22
    crags: 19
    trees: [birch, pine, pine, pine]

# A monster's might is attack × HP, with an eighth more for each point of defence, and more for the
# `worth_percent` of its skills and triggers. A lair's is that of its brood and its sallies together,
# and twice its own HP. A boss that is too mighty loses health to fit.
enemies:
  weak:
    name: Weak
    description: Fewer lairs, and small war bands.
    gold: 2000
    extra_lairs: -1
    mightiest_lair: 20000
    farthest_lair_percent: 130
    mightiest_boss: 220000
    wave_percent: 40
  even:
    name: Even
    description: A fair fight.
    gold: 2000
    mightiest_lair: 34000
    farthest_lair_percent: 350
    mightiest_boss: 380000
    wave_percent: 100
  fierce:
    name: Fierce
    description: More lairs, worse monsters, and large war bands.
    gold: 2400
    extra_lairs: 1
    mightiest_lair: 100000
    farthest_lair_percent: 350
    mightiest_boss: 1000000
    wave_percent: 135
gold_per_lair: 150
# Part of the first gold comes later, when there is more to choose by.
opening:
  - when: {seconds: 100}
    then:
      - move_gold: {gold: 300, to: tills}
        hint: Your tenants have come to do homage. What they owed the old king lies in your tills.
  - when: {seconds: 165}
    then:
      - move_gold: {gold: 300, to: tills}
        hint: More of the old king's arrears have been paid into your tills.
  - when: {seconds: 230}
    then:
      - move_gold: {gold: 300, to: tills}
        hint: The last of the arrears lies in your tills. From now on you live on what you earn.
charters: 3
petitions: [all]

# A wave is [seconds, worth]. A monster's worth is the square root of its might: 21 for a goblin.
goals:
  lairs:
    name: Clear the lairs
    goal: {kind: destroy}
    hint: The roads lead to the lairs, and the nearest are the weakest.
    victory_text: The last lair is ashes, and the roads are safe from end to end.
    waves: [[390, 150], [600, 340], [900, 600], [1320, 900], [1620, 1200], [1920, 1600]]
    # The last lair does not wait its turn.
    ending:
      bands: {vengeance: [800]}
      events:
        - name: vengeance
          when: {all: [{lairs_left: 1}, {seconds: 600}]}
          then: {hint: "The last lair has called in every favour. Strike first, or stay and meet them?"}
  boss:
    name: Slay a boss
    goal: {kind: slay}
    hint: Put a rich bounty on the boss, and heroes will band together for an expedition.
    victory_text: Their chief is dead, and the rest have no more stomach for the fight.
    waves: [[420, 100], [690, 260], [960, 520], [1230, 850], [1500, 1200], [1800, 1600]]
  survive:
    name: Survive
    goal: {kind: repel}
    hint: Each war band is larger than the last. Towers buy time, and a fallen lair sends no raids.
    victory_text: The last war band has broken on your town, and no other dares follow.
    waves: [[300, 70], [480, 180], [660, 380], [840, 720], [1020, 1150], [1190, 1000], [1197, 1000], [1204, 1000]]
  gold:
    name: Amass gold
    goal: {kind: hold_gold, name: hoard, gold: 6000}
    hint: Markets and caravans fill the treasury, as long as the collectors get home alive.
    victory_text: The treasury door will hardly shut. Kings will come to borrow from you.
    waves: [[420, 100], [720, 300]]
    # No one is left to watch the treasury fill: bands bring gold with them, and a host the rest.
    ending:
      bands: {company: [500, 750, 1100, 1500, 1900]}
      waves: [[last_throw, 45, 850], [last_throw, 48, 850], [rearguard, 51, 850]]
      hints:
        - text: They are coming for the castle. Build towers by it, and gather your heroes with a rally flag.
          after: last_throw
          before_seconds: 100
      goals:
        - {kind: repel, name: host, after: last_throw, later: true,
           text: Beat the host and take its plunder}
        - {kind: repel, name: rear, after: rearguard, later: true, text: Beat its rearguard}
      characters:
        chancellor: {name: Master Tallow, title: Keeper of the treasury, portrait: chancellor}
      events:
        - when: {all: [{flag: afield}, {repelled: company}]}
          repeat: true
          then:
            - {gold: 1000, hint: The war band will not be needing its plunder., wait_seconds: 20}
            - set: {afield: false}
        - name: last_throw
          when:
            any:
              - goal: hoard
              - all: [{gold: 4500}, {seconds: 600}, {not: {flag: afield}}]
          then:
            set: {besieged: true}
            add_goal: host
            say:
              who: chancellor
              text: >-
                They can hear me counting from across the border. A whole host is coming for the
                treasury, with 3,000 in plunder in its train. Keep as much again in the vault, beat
                them, and I shall need a larger vault.
              answers:
                - text: Send a cart of gold down the wrong road.
                  name: bait
                  note: A third of the host will follow it. The cart will not be back.
                  costs: 1200
                - text: Not a coin. Bar the door.
                  name: no_bait
                  note: The whole host comes, and that gold can go on towers and spells.
        - name: rearguard
          when: {answer: no_bait}
          then: {add_goal: rear}
        - when: {all: [{goal: host}, {any: [{answer: bait}, {goal: rear}]}]}
          then:
            - {gold: 3000, hint: The host's plunder is wheeled into your vault., wait_seconds: 20}
            - set: {besieged: false}
        - name: company
          when:
            all:
              - any: [{lairs_left: 0}, {seconds: 900}]
              - not: {any: [{flag: afield}, {flag: besieged}]}
          repeat: true
          then: {set: {afield: true}}
        - when: {event: company}
          if: {not: {event: last_throw}}
          then:
            say:
              who: chancellor
              text: >-
                Word has got out that we are saving up, and war bands are on their way. Each has
                sacked some other town first and carries 1,000, so I have entered them under
                income. Once we hold 4,500, I expect all the rest together.

# `text` announces a wave, and `hint` points to a boss that is still to be found.
quarters:
  north:
    text: A war band is coming by the north road.
    hint: Their chief was last seen far to the north.
  east:
    text: A war band is coming by the east road.
    hint: Their chief was last seen far to the east.
  south:
    text: A war band is coming by the south road.
    hint: Their chief was last seen far to the south.
  west:
    text: A war band is coming by the west road.
    hint: Their chief was last seen far to the west.
