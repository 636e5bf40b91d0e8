# yaml-language-server: $schema=schemas/mission.json
name: Embermoor
story: >-
  There were five villages on the moor before dragons nested in the old crater. Yours is the last.
  They have left it alone so far, as a farmer leaves a pig.

  The eggs in the roost are nearly ready. When they hatch, there will be no village at all.
hint: >-
  A dragon raids the fullest till and burns whole bands at a breath. Train and arm your heroes on the
  lesser lairs, and build a temple. The first blow on the roost wakes the mother.
victory_text: >-
  The crater is cold, and the heather is creeping back over the scars. Every tavern in the realm now
  has a hero who struck the last blow.
gold: 3000
petitions: all
hostile_events: true
charters: 3
roster: [slime, dire_wolf, boar, harpy, bog_toad, wisp, bog_hag, skeleton, ghoul, wraith, banshee,
         troll, dragon]
goals:
  - kind: destroy
    targets: [roost]
    deadline_seconds: 1860
    text: Destroy the roost in the north-west before the eggs hatch
waves:
  - at_seconds: 360
    place: north_road
    units: {dire_wolf: 5, boar: 2}
    text: The heather is burning, and wolves and boars are running south before the fire.
  - at_seconds: 630
    place: west_road
    units: {troll: 3, bog_toad: 4, wisp: 1}
    text: The fens are drying, and what lived in them is on the west road.
  - at_seconds: 870
    place: crater
    units: {dragon: 1}
    text: A dragon has left the crater, and it is coming for your gold.
  - at_seconds: 1110
    place: north_road
    units: {skeleton: 11, ghoul: 5, wraith: 3, banshee: 2, troll: 3}
    text: The dead of the burnt villages are walking down the north road.
  - at_seconds: 1350
    place: crater
    units: {dragon: 1, harpy: 6}
    text: Smoke over the crater. Another dragon is on its way, with harpies to pick the bones.
