fortunes:
  tax_rise:
    name: Tax rise
    text: The guilds have agreed to a tax rise. For a while the crown takes 30%.
    art: scales
    seconds: 120
    share_percent: 30
  black_market:
    name: Black market
    text: A black market has sprung up. For a while the crown takes nothing.
    art: hood
    seconds: 90
    share_percent: 0
  windfall:
    name: Windfall
    text: A forgotten debt has been repaid, and the treasury gains {gold} gold.
    art: clover
    gift: 250
  theft:
    name: Theft
    text: Thieves have been in the treasury, and {gold} gold is gone.
    art: hood
    theft_percent: 20
    theft_limit: 250
  ambush:
    name: Ambush
    text: Bandits are said to be lying in wait by the road.
    art: ambush
    forces: {bandit: 3}
  adventurers:
    name: Hostile adventurers
    text: A band of adventurers has come to loot your kingdom. They are well equipped.
    art: slay
    forces: {renegade: 1, warlock: 1}
