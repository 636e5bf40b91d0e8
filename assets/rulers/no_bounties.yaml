name: Steward without bounties
description: Measures what bounties are worth.
uses: [spells, research, upgrades, trade, temple, holdings, choices, judgement]
