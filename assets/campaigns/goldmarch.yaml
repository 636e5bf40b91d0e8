# yaml-language-server: $schema=../../maps/schemas/campaign.json
name: The Goldmarch
introduction: >-
  The old king is dead, and has left you the Goldmarch: one castle, a river, and a great deal of
  country that belongs to whatever is living in it.

  You have no army. You have a treasury, and there are heroes about who would do almost anything for it.
ending: >-
  The carts roll over Alder Ford, the salt comes in before the frost, and no drum beats in the north.
  Your chancellor has counted the treasury twice, and was seen to smile.

  But there are lords beyond the border who can count too.
picture: goldmarch.jpg
missions:
  alder_ford:
    at: [430, 880]
    art: castle
    summary: A castle, two houses and a river crossing that no merchant dares use. Hire heroes, and clear the ford.
  salt_road:
    at: [1200, 790]
    art: trading_post
    from: alder_ford
    via: [[590, 890], [780, 860], [980, 800]]
    summary: The salt of Saltwick must come in before the frost, and every bandit in the hills knows it.
  gnashtooths_hold:
    at: [790, 370]
    art: goblin_fort
    from: salt_road
    via: [[1060, 660], [860, 540]]
    summary: The chief who paid the bandits has called the tribes to a muster. Reach him before the last is in.
marks:
  - {at: [650, 835], art: coin, text: Every cart on Alder Ford pays the toll., if: {won: alder_ford}}
  - {at: [930, 860], art: mule, text: A child could lead a mule to Saltwick., if: {won: salt_road}}
  - {at: [885, 375], art: skull, text: The tribes have gone home to quarrel over Gnashtooth's hat., if: {won: gnashtooths_hold}}
leads_to: border_war
