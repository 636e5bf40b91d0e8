# yaml-language-server: $schema=schemas/mission.json
name: The Salt Road
story: >-
  The tolls of Alder Ford have bought you a better castle, and with it a bad road. At its far end lie
  the pans of Saltwick, and no ham in the realm will see the spring unless their salt comes in before
  the frost.

  Every bandit in the hills knows it. They have already chosen their bushes.
hint: >-
  A mule with no guard is a dead mule. Put a guard bounty on it, and burn the hideouts that the
  bandits come from. A second trading post means a second mule.
victory_text: >-
  The cellars are white with salt, and a child could lead a mule to Saltwick. But the bandits' purses
  were full of goblin coin. Someone in the mountains was paying them.
gold: 2600
buildable: [warrior_guild, ranger_guild, rogue_guild, cleric_guild, market, smithy,
            house, tavern, tax_office, trading_post, temple, tower]
roster: [bandit, dire_wolf, slime, orc_brute]
goals:
  - {kind: trade, trips: 36, deadline_seconds: 1500}
  - {kind: destroy, targets: [wood_hideout], text: Burn the hideout in the oakwood north of the road}
  - {kind: destroy, targets: [crag_hideout], text: Burn the hideout in the crags above Saltwick}
hints:
  - text: Bandits are making for the road. Build a guild, and hire heroes to guard the mule.
    heroes_below: 1
    lacks: [warrior_guild, ranger_guild, rogue_guild, cleric_guild]
  - text: No one guards the mule. Hire heroes as soon as a guild is finished.
    heroes_below: 1
  - text: Build a market. Salt alone will not pay for your heroes.
    before_seconds: 960
    lacks: [market]
  - text: Put a bounty on the hideout in the oakwood, and fewer bandits will reach the road.
    found: wood_hideout
    heroes_from: 6
  - text: Build a tax office in Saltwick, so that its gold need not walk the road.
    before_seconds: 960
    after_seconds: 180
    lacks: [tax_office]
waves:
  - at_seconds: 330
    place: north_track
    units: {bandit: 4}
    text: Word of the salt has got about. Bandits are coming down the north track.
  - at_seconds: 570
    place: hill_road
    units: {bandit: 6, dire_wolf: 2}
    text: Bandits are coming down the hill road, with wolves to scent the mules.
  - at_seconds: 780
    place: east_road
    units: {bandit: 7}
    text: Wreckers are coming along the coast to rob Saltwick itself.
  - at_seconds: 960
    place: west_road
    units: {bandit: 12, orc_brute: 6}
    text: A gang has slipped round to the west road while your heroes watch the east.
  - at_seconds: 1080
    place: north_track
    units: {bandit: 16, orc_brute: 17}
    text: The bandits have hired orcs. Someone is lending them gold.
  - at_seconds: 1200
    place: east_road
    units: {bandit: 16, dire_wolf: 4, orc_brute: 12}
    text: Every cutthroat on the coast is making for Saltwick.
  - at_seconds: 1380
    place: hill_road
    units: {bandit: 18, dire_wolf: 6, orc_brute: 10}
    text: The frost is near, and the hills have emptied for the last of the salt.
