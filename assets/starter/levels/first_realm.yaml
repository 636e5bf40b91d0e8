# yaml-language-server: $schema=../schemas/tale.json
name: My First Realm
story: Queen Morwen has stolen your son, and keeps him in the Cold Ring, where only a tunnel goes.
hint: Send the Seer to the pit in the north. Then bring the Heir and the Prince to the home gate.
victory_text: The boy is home, and the snow is going.
watchwords: Small realms, short roads.
buildings: {barracks: 2, wood_store: 3, stone_store: 3, ore_store: 3}
troops: {spearmen: 100}
# To make it a war for the Queen's great fortress, and no quest:
# war_days: 20
