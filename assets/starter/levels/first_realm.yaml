# yaml-language-server: $schema=../schemas/tale.json
name: My First Realm
story: Queen Morwen has stolen your son, and keeps him in the Cold Ring, where only a tunnel goes.
hint: Send the Seer to the pit in the north. Then bring the Heir and the Prince to the home gate.
victory_text: The boy is home, and the snow is going.
watchwords: Small realms, short roads.
