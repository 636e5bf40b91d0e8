# yaml-language-server: $schema=schemas/mission.json
name: High Gate
story: >-
  One town stands in the one pass through the mountains, and behind it lies all the corn of the south.
  The orcs have never taken it. This year they have dug up everyone who ever tried, and brought them
  along.

  The snow will close the pass. Until it does, you must.
hint: >-
  Build inside the walls. Towers shoot over them, dwarves mend them and a smithy can strengthen both.
  Orcs will not look for a gate, and not every attack will come from the north.
victory_text: >-
  Snow fills the pass, and the drums go grumbling away beneath it. In the south they bring in the
  harvest, and complain of a quiet year.
gold: 2500
petitions: all
hostile_events: true
charters: 3
roster: [goblin, goblin_archer, goblin_shaman, goblin_sapper, wolf_rider, orc_brute, ogre, skeleton,
         ghoul, bone_knight, troll]
goals:
  - {kind: repel, text: Beat off every assault on the pass}
waves:
  - at_seconds: 180
    place: north_pass
    units: {goblin: 8, goblin_archer: 4}
    text: Goblin scouts are coming down the pass to try the gate.
  - at_seconds: 390
    place: north_pass
    units: {goblin: 8, goblin_sapper: 6, orc_brute: 6}
    text: The first orcs are in the pass, behind goblins with kegs. They mean to break the wall.
  - at_seconds: 600
    place: east_track
    units: {skeleton: 12, ghoul: 5}
    text: The dead have found the east track.
  - at_seconds: 810
    place: west_track
    units: {orc_brute: 11, goblin_archer: 9, goblin_shaman: 3, ogre: 4}
    text: Orcs have climbed round to the west gate, with ogres who can outthrow your towers.
  - at_seconds: 1020
    place: north_pass
    units: {orc_brute: 23, skeleton: 14, bone_knight: 3, troll: 4}
    text: Orcs and the dead are marching down the pass together.
  - at_seconds: 1170
    place: south_road
    units: {skeleton: 20, ghoul: 9, orc_brute: 15}
    text: The graveyards of the south have opened. They are behind you.
  - at_seconds: 1320
    place: north_pass
    units: {iron_hog: 1, orc_brute: 31, goblin_archer: 16, goblin_shaman: 9, ogre: 5}
    text: The blizzard is rising, and they are all coming at once, behind something made of iron.
  - at_seconds: 1335
    place: west_track
    units: {orc_brute: 21, wolf_rider: 10, troll: 5}
    text: Horns to the west. They mean to storm every gate together.
  - at_seconds: 1350
    place: east_track
    units: {skeleton: 23, bone_knight: 5, troll: 5}
    text: The last of the dead are on the east track. Hold a little longer.
