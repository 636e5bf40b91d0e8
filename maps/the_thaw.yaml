# yaml-language-server: $schema=schemas/mission.json
name: The Thaw
story: >-
  Queen Skarra is dead, and her winter is running off the hills. Where the Silent Plain lay there are
  lakes now, and black earth that has never seen a plough. You have come north again, with masons this
  time, to found a town on it.

  But the ice was home to many things. As it goes, the last of her creatures are coming down.
hint: >-
  The meltwater guards you: all that comes from the north must cross one bridge, or go round by the
  east road. Clear the south first, and be armed before the ice gives up its jarl. Fire melts them.
victory_text: >-
  The last den is empty, and there is barley on the Silent Plain. The children of the town have heard
  of the long winter, and do not quite believe in it.
gold: 2800
petitions: all
hostile_events: true
charters: 3
roster: [giant_rat, dire_wolf, skeleton, troll, ice_imp, ice_guard, frost_witch, yeti, mammoth]
goals:
  - {kind: destroy, name: lairs, text: Destroy every lair of the Queen's creatures}
  - {kind: repel, name: thaw, text: Beat off all that comes down with the thaw}
  - {kind: repel, after: glacier, text: Then face what sleeps in the glacier}
waves:
  - at_seconds: 270
    place: north_road
    units: {dire_wolf: 7}
    text: The Queen's wolves have no one to feed them. They are on the north road.
  - at_seconds: 480
    place: east_road
    units: {ice_imp: 10, ice_guard: 1}
    text: The flood has driven imps out of her cellars, and onto the east road.
  - at_seconds: 690
    place: north_road
    units: {ice_guard: 6, frost_witch: 2, skeleton: 5}
    text: The ice has let go of her old guard, and they are marching on the bridge.
  - at_seconds: 960
    place: east_road
    units: {mammoth: 2, yeti: 6, dire_wolf: 11}
    text: The last snow has left the high caves, and so has everything that lived in them.
  - at_seconds: 1170
    place: north_road
    units: {ice_guard: 14, frost_witch: 4, mammoth: 3, troll: 2}
    text: Her household has thawed out, and it wants to know who is living in her garden.
  - after: glacier
    at_seconds: 60
    place: north_road
    units: {rime_jarl: 1, ice_imp: 16, yeti: 5}
    text: The glacier has split. The Queen's jarl slept in it, and he is awake.
events:
  - when: {seconds: 120}
    then:
      - move_gold: {gold: 400, to: tills}
        hint: More settlers have come north, and paid for their plots. The gold lies in your tills.
  - when: {seconds: 220}
    then:
      - move_gold: {gold: 400, to: tills}
        hint: The last of the settlers have paid. From now on you live on what you earn.
  - when: {seconds: 540}
    then: {reveal: queens_barrow, hint: The snow has slid from a barrow in the north.}
  - when: {fallen: queens_barrow}
    then:
      gold: 500
      reveal: troll_cave
      hint: Her treasury lay under the barrow. Troll tracks lead east from it.
  - name: glacier
    when: {any: [{seconds: 1380}, {all: [{goal: lairs}, {goal: thaw}]}]}
    then: {hint: "The glacier is groaning. The masons say that it is only settling, and have left."}
