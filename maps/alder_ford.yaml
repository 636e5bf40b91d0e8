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
buildable: [warrior_guild, ranger_guild, rogue_guild, cleric_guild, wizard_guild, market, smithy, house,
            tavern, library, tax_office, trading_post, temple, tower, wall, gate]
goals:
  - {kind: destroy, targets: [warren], text: Clear the rat warren in the south-west}
  - {kind: destroy, targets: [den], text: Clear the wolf den in the north}
  - {kind: destroy, targets: [camp], text: Burn the goblin camp across the river}
  - {kind: destroy, targets: [fort], text: Raze the goblin fort in the north-east}
waves:
  - at_seconds: 540
    place: north_road
    units: {dire_wolf: 4}
    text: Howling on the north road. A pack is coming.
  - at_seconds: 840
    place: east_road
    units: {goblin: 5, goblin_archer: 3}
    text: The goblins have sent for their cousins. A war band is coming by the east road.
  - at_seconds: 1170
    place: south_road
    units: {goblin: 7, goblin_archer: 3, dire_wolf: 3}
    text: A great war band has slipped round to the south road.
