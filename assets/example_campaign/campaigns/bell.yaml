# yaml-language-server: $schema=../schemas/campaign.json
# guide/campaigns.md explains this file.
name: The Sunken Bell
introduction: >-
  The hamlet of Sedge has asked to join your realm. It has four roofs, one chapel,
  and a wedding on Saturday. Your chancellor expects no difficulty.
ending: >-
  The bell of Sedge rings a little flat, and smells of toad in wet weather.
  Tansy is married under it on the Saturday, as planned.
epilogues:
  - {text: "Grub comes to the feast, and eats the table.", if: {flag: troll_friend}}
  - {text: "The new bridge is free to cross. The old people say that it is not the same.", if: {not: {flag: troll_friend}}}
picture: bell.jpg  # each `at` is in its pixels

# What one mission leaves to the next.
flags: {troll_friend: 0}
veterans: {}

missions:
  toll:
    at: [370, 700]
    art: castle
  brides_road:
    at: [950, 360]
    via: [[540, 722], [690, 660], [860, 600]]
    art: temple
    unlock: {won: toll}
  sunken_bell:
    at: [1150, 870]
    via: [[1000, 620]]
    art: bog_toad
    unlock: {won: brides_road}

marks:
  - {at: [470, 810], art: troll, text: Grub keeps the bridge that you paid for., if: {flag: troll_friend}}
  - {at: [470, 810], art: skull, text: Grub was slain at the crossing., if: [{won: toll}, {not: {flag: troll_friend}}]}
