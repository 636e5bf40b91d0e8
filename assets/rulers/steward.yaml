name: Steward
description: Reads the goals and the content of any level, and has no script.
uses: [bounties, tactics, spells, research, upgrades, trade, temple, holdings, choices, judgement]
temperament:
  superiority: 1.5
  impatience: 0.08
  least_superiority: 0.9
  calling_superiority: 3
  retreat_odds: 1.3
  generosity: 5
  patience_seconds: 120
  explore_flags: 2
  spell_reserve: 100
  raises_from_level: 3
