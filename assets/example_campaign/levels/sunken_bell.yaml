# yaml-language-server: $schema=../schemas/mission.json
# Shows a boss with his own music, water that drains away, and a relic to bring home.
name: The Sunken Bell
story: On still nights, the bell of Sedge can be heard from the island in the mere. It is followed by a croak.
hint: Bring clerics against the poison, and swords rather than arrows.
victory_text: The bell is home. Someone is sent for a bucket and a brush.
gold: 3000
random_events: false
roster: [slime, bog_toad, gulper]
flags: {troll_friend: 0}

goals:
  - {kind: destroy, name: sluices, targets: [sluice], text: Clear the two slime pits that choke the sluices}
  - {kind: slay, name: toad, targets: [Gulper], later: true, text: Slay Gulper on his island}
  - {kind: recover, name: bell, relics: [sedge_bell], later: true, text: Bring the bell to the castle}

events:
  - when: {seconds: 1}
    then:
      - reveal: causeway
        look: causeway
        say: {who: odda, text: "There is a causeway under that water. Clear the slime from the sluices, and the mere will drain."}
      - {reveal: east_fen, look: castle}
      - reveal: south_fen

  # The first mission's choice comes back.
  - when: {seconds: 120}
    then:
      if: {flag: troll_friend}
      then:
        gold: 600
        say: {who: grub, text: Good month for tolls. Your share. Do not tell other trolls., seconds: 15}
      else:
        wave: {place: west_road, units: {troll: 1}}
        hint: Grub's mother has heard what happened at the crossing.

  - when: {goal: sluices}
    then:
      - reveal: causeway
        look: causeway
        say: {who: odda, text: "The sluices are running. Watch the water, and hold your nose."}
      - hide_layer: Flood  # water that is painted over the causeway
        say: {who: odda, text: There is your road. Mind the eels.}
      - add_goal: toad
        reveal: Gulper
        look: Gulper
        say: {who: pell, text: "The bell is inside him, Majesty. I have checked, and the law calls that possession."}

  - when: {fallen: Gulper}
    then:
      - place: bell_chest
        add_goal: bell
        look: bell_chest
        say: {who: tansy, text: "There it is! Someone carry it. Not you, uncle, think of your back."}
      - spawn: {at: shore, units: {bog_toad: 3}}  # at once, where a wave would come 30 s later
        reveal: shore
        hint: His widows are gathering on the shore.
