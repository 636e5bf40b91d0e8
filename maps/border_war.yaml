# yaml-language-server: $schema=schemas/tale.json
name: The Border War
story: >-
  A year before she stole the Heir, Queen Skarra tried the border. Her captains raised two great
  fortresses in the Frost March, and their hosts are gathering to ride south.

  No one house can take those walls. But Ilvane of the Westwood and Hroth of the hills have sworn
  fellowship with the Prince, and Dorrin the Dwarf is his friend. Build up your castles, fill their
  barracks, and march together before the passes close.
hint: >-
  Spend the first week on your castles. Allies bring about as many men as you do, so lead with a
  full host, and take sappers for the walls.
victory_text: >-
  The Queen's banners come down, and she draws back into the north. She will think of something
  worse.
war_days: 30
buildings: {citadel: 3, barracks: 3, library: 2, farm: 4, lumber_mill: 4, quarry: 4, mine: 4,
            wood_store: 5, stone_store: 5, ore_store: 5, watchtower: 1}
troops: {spearmen: 300}
