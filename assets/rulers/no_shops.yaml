name: Steward without shops
description: Measures what shops and lodgings are worth.
uses: [bounties, tactics, spells, research, upgrades, trade, temple, holdings, choices, judgement]
temperament: {builds_shops: false}
