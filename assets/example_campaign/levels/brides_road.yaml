# yaml-language-server: $schema=../schemas/mission.json
# Shows an escort, a placed hero, and a choice that depends on the last mission.
name: The Bride's Road
story: Tansy of Sedge is to be married at the chapel over the stream. Every bandit in the county knows what she will be wearing.
hint: Right-click Tansy to put a bounty on guarding her, and heroes will walk with her.
victory_text: The bride has arrived. The bell has not.
gold: 2600
random_events: false
roster: [bandit, dire_wolf, boar]
flags: {troll_friend: 0}  # the campaign gives this its number

goals:
  - {kind: escort, name: bride, targets: [Tansy], to: chapel_yard, deadline_seconds: 600, text: Bring Tansy to the chapel}
  - {kind: destroy, name: hideout, targets: [hideout], optional: true, text: Burn the bandits' hideout}

events:
  - when: {seconds: 1}
    then:
      - reveal: chapel_yard
        look: chapel_yard
        say: {who: tansy, text: "There is the chapel. I need two minutes for my hair, and the groom will wait for ten."}
      - look: Tansy
        say: {who: pell, text: "Her uncle Aldous has brought his sword. I would hire a few more, Majesty."}

  - when: {seconds: 90}
    then: {hint: Tansy is nearly ready. Right-click her to put a bounty on guarding her.}

  - when: {all: [{seconds: 120}, {not: {any: [{answer: wood}, {answer: meadows}, {answer: gift}]}}]}
    every_seconds: 60
    then:
      say:
        who: tansy
        text: Ready. Which way?
        answers:
          - name: wood
            text: Through the wood.
            note: It is short, and the bandits live there.
            then: {send: {who: Tansy, via: [wood_road], to: chapel_yard}}
          - name: meadows
            text: Round by the meadows.
            note: It is long, and there are wolves on the downs.
            then: {send: {who: Tansy, via: [meadow_road], to: chapel_yard}}
          - name: gift
            text: Ask Grub.
            note: He owes you a favour.
            if: {flag: troll_friend}
            then:
              - show_layer: Grub's bridge
                reveal: stepping_stones
                look: stepping_stones
                say: {who: grub, text: Wedding present. Is a bridge. I only know the one thing.}
              - send: {who: Tansy, via: [stepping_stones], to: chapel_yard}
          - text: Wait a minute more.

  # A wave is announced 30 s before it comes.
  - when: {all: [{answer: wood}, {standing: hideout}]}
    delay_seconds: 30
    then: {wave: {place: deep_wood, units: {bandit: 4}}, hint: Whistles answer each other in the wood.}

  - when: {answer: meadows}
    delay_seconds: 20
    then: {wave: {place: downs, units: {dire_wolf: 5}}, hint: Wolves have caught the scent of the wedding ham.}

  - when: {entered: chapel_lane, by: Tansy}
    then:
      spawn: {at: orchard, units: {bandit: 3}}
      reveal: orchard
      say: {who: tansy, text: "Those are not guests, in the orchard. We sent no invitations with knives.", seconds: 12}

  - when: {goal: bride}
    then:
      - say: {who: odda, text: "Bad news, my dear. No bell, no wedding, and something has swallowed the bell."}
      - say: {who: tansy, text: Then it had better be sick by Saturday.}
