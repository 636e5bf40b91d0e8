# The stage's mission. Its script has every question and every action.
name: Busy
gold: 6000
hostile_events: true
petitions: all
crowns: [{owner: 2, ruler: idle}]
stances: [{of: 2, with: 1, is: peace}]
flags: {grudge: 1}
goals:
  - {kind: survive, seconds: 1000, deadline_seconds: 2000}
  - {kind: hold_gold, gold: 100000}
  - {kind: trade, trips: 9}
  - {kind: raise, building: market, level: 2}
  - {kind: claim, targets: [mill, farm], count: 1}
  - {kind: pay, each: 20, instalments: 3, every_seconds: 30, crown: 2}
  - {kind: pay, gold: 300, instalments: 2, every_seconds: 70, optional: true}
  - {kind: recover, relics: horn}
  - {kind: escort, targets: [bride], to: green, optional: true}
  - {kind: scripted, name: errand, text: Run it, later: true, optional: true}
  - {kind: scripted, name: secret, text: Keep it, hidden: true, optional: true}
hints:
  - {text: Build., after_seconds: 1, fewer: {tower: 3}, heroes_below: 30}
waves:
  - {at_seconds: 60, place: edge, units: {orc_brute: 1}}
events:
  - name: attack
    when: {seconds: 10}
    then: {gold: 50, reveal: camp, wave: {place: edge, units: {bandit: 1}}}
  - when: {seconds: 1}
    delay_seconds: 1
    then:
      - {send: {who: bride, via: edge, to: green}, place: box, add_goal: errand, withdraw: house}
      - spawn: {at: green, units: {warrior: 1, goblin: 1}, owner: 1, gold: 30, relics: cup}
        look: green
        music: ""
        sound: coins
      - wait_seconds: 3
      - {show_layer: flood, give: {objects: farm, to: 2}, stance: {of: 1, with: 2, is: war}}
      - say:
          text: Well?
          seconds: 2
          answers:
            - {text: Yes., name: paid, costs: 10, if: {gold: 100}, then: {set: {grudge: 0}}}
            - {text: No., then: {take_gold: 10, hint: Fined.}}
      - {wait_seconds: 5, reveal_goal: secret, fail_goal: secret, offer: house, halt: bride}
      - {hide_layer: flood, send: {who: bride, to: green}, stance: {with: 2, is: allied}}
      - {meet_goal: [errand, secret], drop_goal: errand, wait_seconds: 60}
      - {remove: box, remove_relic: cup, hint: Gone.}
  - when: {flag: grudge, at_least: -5, at_most: 5}
    crowns: [2]
    every_seconds: 20
    times: 4
    chance_percent: 90
    then: {chance_percent: 50, add: {grudge: 1}, else: {say: {text: Hm.}}}
  - when: {seconds: 2}
    every_seconds: 30
    then:
      - {if: {seen: camp}, add: {tally: 1}}
      - {if: {entered: green, by: bride}, add: {tally: 1}}
      - {if: {all: [{not: {fallen: camp}}, {standing: camp}, {owns: mill}]}, add: {tally: 1}}
      - {if: {any: [{opened: box}, {home: horn}, {held: horn}]}, add: {tally: 1}}
      - {if: {any: [{built: market, level: 2}, {trips: 2}, {heroes: 3}]}, add: {tally: 1}}
      - {if: {any: [{lairs_left: 0}, {died: goblin}, {goal: errand}]}, add: {tally: 1}}
      - {if: {any: [{failed: secret}, {answer: paid}, {event: attack}]}, add: {tally: 1}}
      - {if: {any: [{repelled: attack}, {stance: {with: 2, is: war}}]}, add: {tally: 1}}
  - when: {seconds: 1}
    then: {if: {difficulty: hard}, then: {chance_percent: 50, win: Won., else: {lose: Lost.}}}
  - when: {known: {a: hero}}
    about: {a: hero, pick: highest}
    then:
      - {move_gold: {gold: 90, percent: 50, from: treasury, to: subject}, proclaim: sulks}
      - bestow: {status: poison, seconds: 5, levels: 1, items: {armour: 1}, health_percent: -10}
        muster: {units: {militia: 1, rogue: 1}, at: subject, seconds: 20}
        build: {kind: house}
        wait_seconds: 9
      - {raid: {units: {goblin: 1}}, chart: 5, watch_seconds: 5, repeal: sulks}
      - {if: {any: [{edict: sulks}, {offered: house}, {heroes_lost: 1}]}, add: {tally: 1}}
      - {if: {subject: {level: 2}}, dismiss: true}
  - when: {seen: camp}
    about: {a: lair}
    then: {delay_raid_seconds: 5}
