# yaml-language-server: $schema=../schemas/mission.json
# Shows dialogue, a choice, goals that come later, a bridge that opens and a village that joins.
# guide/story.md explains the events. Press F6 under `--watch` to see which have fired.
name: The Toll
story: Sedge would have come to swear loyalty in person, but the only bridge has fallen into the river.
hint: Build a guild and hire heroes. Then right-click a lair to put a bounty on it.
victory_text: Sedge is yours. It would like a word about the chapel roof.
gold: 2400
random_events: false
roster: [giant_rat, troll, dire_wolf]

goals:
  - {kind: destroy, targets: [warren], text: Clear the rat warren}
  - {kind: scripted, name: bridge, text: Have the bridge mended}
  - {kind: slay, name: troll, targets: [Grub], later: true, text: Slay Grub at the crossing}
  - {kind: destroy, name: wolves, targets: [den], later: true, text: Clear the wolf den north of Sedge}
  - {kind: repel, name: pack, after: last_pack, later: true, text: Defend Sedge from the last pack}
  - {kind: scripted, name: lantern, optional: true, later: true, text: Open the ferryman's chest}

waves:
  - after: last_pack
    at_seconds: 35
    place: east_road
    units: {dire_wolf: 6}
    text: The rest of the pack is coming home by the east road.

events:
  - when: {seconds: 1}
    then:
      - reveal: crossing
        look: crossing
        say: {who: odda, text: "Ahoy, the castle! The rats have eaten the bridge, and they will eat the next one too."}
      - reveal: warren  # its property `scatter` puts it in either region named `burrows`
        look: warren
        say: {who: pell, text: "There is their warren, Majesty. Heroes will see to it, at a price that I shall resent."}
      - look: castle

  # Grub asks again every minute, until he has his answer.
  - when: {all: [{fallen: warren}, {not: {answer: paid}}, {not: {answer: refused}}]}
    every_seconds: 60
    then:
      reveal: crossing
      look: crossing
      say:
        who: grub
        text: Was a bridge here. Was a troll under it. Now is just a troll. Five hundred, and I put it back.
        answers:
          - name: paid
            text: Pay him.
            note: Trolls remember such things.
            costs: 500
            then: {set: {troll_friend: true}}
          - name: refused
            text: The crown does not pay trolls.
            note: He will have to be slain.
            then:
              place: Grub
              add_goal: troll
              reveal: Grub
              look: Grub
              say: {who: grub, text: Then nobody crosses. I sit here.}
          - text: Come back in a minute.
            default: true

  - when: {any: [{flag: troll_friend}, {fallen: Grub}]}
    then:
      - show_layer: Bridge  # a layer that is hidden in Tiled
        meet_goal: bridge
        reveal: crossing
        look: crossing
        sound: battle/timber
        say: {who: odda, text: "That will bear a cart. Sedge is yours, as soon as we can leave our houses for the wolves."}
      - {add_goal: wolves, reveal: den}
      - wait_seconds: 20
      - add_goal: lantern
        reveal: ferry_chest
        hint: The old ferryman kept his chest among the standing stones. Right-click it to send someone.

  - when: {opened: ferry_chest}
    then: {meet_goal: lantern}

  - name: last_pack
    when: {fallen: den}
    then:
      - give: {objects: Sedge}  # every building with that name; their `owner` is `neutral`
        add_goal: pack
        look: green
        say: {who: odda, text: "Sedge swears to pay its taxes, and you swear to defend it. Do you hear howling? You first."}
