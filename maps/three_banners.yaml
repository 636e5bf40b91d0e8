# yaml-language-server: $schema=schemas/mission.json
name: Three Banners
story: >-
  Word of Alder Ford has travelled, and it has won you the upland march: a good castle, half a wall,
  and three neighbours who each fly a banner over your land. Mirel Redhand robs the west road, Chief
  Gnashtooth beats his drums in the east, and on the moor a king long buried has got up again.

  No hero is a match for any of them alone. Worse things sleep in the crags, and gold wakes them.
hint: >-
  Put a rich bounty on a boss and heroes will band together for an expedition, but build a temple
  first, to raise those who fall.
victory_text: >-
  Only one banner flies over the march now, and it is yours. The heroes are already quarrelling about
  whose doing that was.
gold: 3500
petitions: all
charters: 3
hostile_events: true
plans:
  - name: By the sword
    goals:
      - {kind: slay, targets: [redhand], text: Slay Mirel Redhand in the autumn woods to the west}
      - {kind: slay, targets: [gnashtooth], text: Slay Chief Gnashtooth behind his camp in the east}
      - {kind: slay, targets: [barrow_king], text: Slay the Barrow King on the moor in the far north}
  - name: By the purse
    goals:
      - {kind: trade, name: trade, trips: 60}
      - {kind: hold_gold, name: hoard, gold: 6000}
      - {kind: repel, after: common_cause, text: Then beat off all three neighbours at once}
  - name: By the wall
    goals:
      - {kind: raise, name: keep, building: castle, level: 3}
      - {kind: repel, name: wall, text: Beat off all that your neighbours send}
      - {kind: repel, after: common_cause, text: Then beat off all three neighbours at once}
waves:
  - at_seconds: 660
    place: east_road
    units: {goblin: 4, goblin_sapper: 2, goblin_shaman: 1, orc_brute: 2}
    text: Goblins are coming by the east road, with orcs to break the wall.
  - at_seconds: 1140
    place: north_road
    units: {skeleton: 4, ghoul: 2, troll: 1}
    text: The dead are marching down the north road, and a troll walks with them.
  - at_seconds: 2040
    place: north_road
    units: {dragon: 1}
    text: A dragon has smelt your gold. It is coming down from the north.
  - after: common_cause
    at_seconds: 90
    place: east_road
    units: {goblin: 10, goblin_archer: 4, goblin_shaman: 2, orc_brute: 7, ogre: 2}
    text: Your neighbours have made common cause. Gnashtooth's tribes are on the east road.
  - after: common_cause
    at_seconds: 100
    place: west_road
    units: {bandit: 6, pavisier: 3, assassin: 2, trapper: 2}
    text: Redhand's outlaws are on the west road.
  - after: common_cause
    at_seconds: 110
    place: north_road
    units: {skeleton: 7, wraith: 2, bone_knight: 2, troll: 2}
    text: The barrows have emptied onto the north road. Break these, and no one is left to come.
events:
  - name: common_cause
    when:
      any:
        - seconds: 2130
        - all: [{goal: trade}, {goal: hoard}]
        - all: [{goal: keep}, {goal: wall}]
    then:
      hint: Your three neighbours have dined together, and nobody was poisoned. Look to your walls.
