# yaml-language-server: $schema=../schemas/mission.json
name: My First Level
story: Rats have come out of the marsh, and something worse is said to live across the river.
hint: Build a guild and hire heroes. Then right-click a lair to put a bounty on it.
victory_text: The valley is quiet again.
gold: 2400
roster: [giant_rat, dire_wolf, goblin]

# `warren`, `den`, `bridge` and `east_road` are the names of objects on the map.
goals:
  - {kind: destroy, targets: [warren], text: Clear the rat warren in the south}
  - {kind: destroy, targets: [den], text: Clear the wolf den across the river}

events:
  - when: {seconds: 45}
    then: {reveal: warren, hint: A shepherd has found where the rats come from.}
  - when: {fallen: warren}
    then: {gold: 300, reveal: den, hint: The grateful shepherds pass the hat.}
  - when: {entered: bridge}
    delay_seconds: 60
    then:
      wave: {place: east_road, units: {goblin: 4}}
      hint: Goblins have seen your heroes on the bridge.
