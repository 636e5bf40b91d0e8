# yaml-language-server: $schema=schemas/mission.json
name: Alder Ford
story: >-
  The old king left you a castle, two houses and a river crossing that no merchant dares use.
  Rats swarm out of the marsh, wolves run in the pinewood, and beyond the water the goblins have
  raised a fort.

  You have no army, and no hero takes orders. What you have is gold, and heroes love gold.
hint: >-
  Build a guild and hire heroes, then a market to keep the gold coming. Right-click a monster, a
  lair or the dark to put a bounty on it.
victory_text: >-
  The last goblin drum is silent. By harvest the carts are rolling over Alder Ford again, and every
  one of them pays the toll.
gold: 2000
petitions: mild
buildable: [warrior_guild, ranger_guild, rogue_guild, cleric_guild, wizard_guild, market, smithy, house,
            tavern, library, tax_office, trading_post, temple, tower, wall, gate]
spells: [heal, far_sight]
roster: [giant_rat, dire_wolf, goblin, goblin_archer, orc_brute]
hints:
  - text: >-
      Someone has brought you a petition. Each answer says what it will do, and the game goes on while
      you think.
    after_seconds: 75
    before_seconds: 90
  # While the goblins take their revenge, nothing else matters.
  - text: Their host is on its way, and gold will not stop it. Build towers by the castle with all that you have.
    after: fort
    before_seconds: 75
    gold_from: 250
  - text: Their host is here. Build towers behind those who hold it back.
    after: fort
    after_seconds: 75
    before_seconds: 240
    gold_from: 250
  - text: Hold the castle until their revenge is spent.
    after: fort
    before_seconds: 240
  - text: Heroes come from guilds. Pick the warriors' guild on the left, and click near the castle.
    standing: [fort]
    lacks: [warrior_guild]
    gold_from: 600
  - text: A market earns from the houses in its ring. Open the Town page on the left, and build one among them.
    standing: [fort]
    lacks: [market]
    gold_from: 400
  - text: Click the warriors' guild, and hire four warriors.
    has: [warrior_guild]
    heroes_below: 4
    gold_from: 150
  - text: Heroes grow strong by gear, and you take a fifth of what they pay. Build a smithy.
    standing: [fort]
    after_seconds: 120
    lacks: [smithy]
    gold_from: 350
  - text: Each house in the market's ring adds to it, a little less than the last. Build one more there.
    standing: [fort]
    has: [market, smithy]
    fewer: {house: 4}
    gold_from: 140
  - text: Old Farm, in the west, would pay more rent than your whole town. Click it, and claim it.
    after: farm
    standing: [camp, fort]
    lacks: [hamlet]
    heroes_from: 4
    gold_from: 300
  - text: It is a long walk for one collector. Build a tax office near Old Farm.
    standing: [camp, fort]
    has: [hamlet]
    lacks: [tax_office]
    gold_from: 280
  - text: The rat warren has been found. Right-click it to put a bounty on it, or first click the warriors' guild and upgrade it.
    found: warren
    heroes_from: 4
    gold_from: 300
  - text: Rangers explore unbidden, and fight from afar. Build a rangers' guild.
    standing: [fort]
    after_seconds: 120
    lacks: [ranger_guild]
    gold_from: 400
  - text: Click the rangers' guild, and hire four rangers. Fill any empty place among the warriors too.
    has: [warrior_guild, ranger_guild]
    heroes_below: 8
    gold_from: 150
  - text: The rat warren lies in the south-west. Right-click the dark there, to have it explored.
    unfound: warren
    heroes_from: 1
    gold_from: 50
  - text: The wolves kill your collectors. Right-click their den to put a bounty on it.
    found: den
    heroes_from: 6
    gold_from: 300
  - text: Raids are coming. Open the Defence page, and build a guard tower near the market.
    standing: [fort]
    has: [market]
    lacks: [tower]
    gold_from: 250
    gone: [warren]
  - text: The wolf den lies in the north. Right-click the dark there.
    unfound: den
    heroes_from: 6
    gold_from: 50
  - text: Clerics keep the others alive. Build a clerics' guild before you cross the river.
    standing: [camp, fort]
    lacks: [cleric_guild]
    gold_from: 500
    gone: [den]
  - text: Click the clerics' guild and hire two clerics, and fill any other empty place.
    has: [warrior_guild, ranger_guild, cleric_guild]
    heroes_below: 10
    gold_from: 180
  - text: The goblin camp is strong. Right-click it again and again, until most of your heroes go.
    found: camp
    heroes_from: 9
    gold_from: 500
  - text: The goblin camp lies across the river, in the east. Right-click the dark there.
    unfound: camp
    heroes_from: 9
    gold_from: 50
  - text: When their fort falls, the goblins will come for revenge. Build towers round the castle, until you have six.
    standing: [fort]
    gone: [camp]
    fewer: {tower: 6}
  - text: You will need every hero that you can get. Click each guild, and hire until it is full.
    has: [warrior_guild, ranger_guild, cleric_guild]
    gone: [camp]
    heroes_below: 12
    gold_from: 180
  - text: Only the fort is left. Right-click it again and again, until most of your heroes go.
    found: fort
    gone: [warren, den, camp]
    gold_from: 800
  - text: The goblin fort lies in the far north-east. Right-click the dark there.
    unfound: fort
    gone: [camp]
    gold_from: 50
  - text: While collectors walk your gold home, click a hero, and see what it means to do and why.
    heroes_from: 1
    before_seconds: 300
goals:
  - {kind: destroy, targets: [warren], text: Clear the rat warren in the south-west}
  - {kind: destroy, targets: [den], text: Clear the wolf den in the north}
  - {kind: destroy, targets: [camp], text: Burn the goblin camp across the river}
  - {kind: destroy, targets: [fort], text: Raze the goblin fort in the north-east}
  - {kind: repel, after: fort, text: Then beat off their revenge}
events:
  - when: {seconds: 100}
    then:
      - move_gold: {gold: 250, to: tills}
        hint: Your tenants have come to do homage. What they owed the old king lies in your tills.
  - when: {seconds: 160}
    then:
      - move_gold: {gold: 250, to: tills}
        hint: More of the old king's arrears have been paid into your tills.
  - when: {seconds: 225}
    then:
      - move_gold: {gold: 250, to: tills}
        hint: The last of the arrears lies in your tills. From now on you live on what you earn.
  - name: farm
    when: {seconds: 250}
    then:
      reveal: Old Farm
      hint: The folk of Old Farm would pay rent to a crown that kept the wolves off.
waves:
  - at_seconds: 540
    place: north_road
    units: {dire_wolf: 4}
    text: Howling on the north road. A pack is coming.
  - after: den
    at_seconds: 120
    place: east_road
    units: {goblin: 5, goblin_archer: 3}
    text: The goblins have sent for their cousins. A war band is coming by the east road.
  - after: fort
    at_seconds: 75
    place: south_road
    units: {goblin: 18, goblin_archer: 7, orc_brute: 25}
    text: The goblins mean to avenge their fort. A host with hired orcs is on the south road.
