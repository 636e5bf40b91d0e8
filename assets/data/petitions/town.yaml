# Petitions about the town and its trades.
petitions:
  settlers:
    name: Settlers
    mild: true
    about: {a: till, kind: market}
    say:
      who: tansy
      text: >-
        Two families have come with all that they own, which is a goose. They would like to live by
        the market.
      answers:
        - text: Give them timber.
          note: They will be grateful, if they prosper.
          costs: 160
          then:
            - {build: {kind: house, count: 2}, wait_seconds: 240}
            - say:
                who: tansy
                text: >-
                  The settlers have done well, and wish to thank you. They offer their savings or
                  their eldest.
                answers:
                  - text: The savings.
                    then: {move_gold: {gold: 180, to: subject}}
                  - text: The eldest.
                    then: {muster: {units: {ranger: 1}, at: subject}}
        - text: Put them on the works.
          default: true
          then: {proclaim: extra_hands}

  lonely_outpost:
    name: Noises in the night
    mild: true
    weight: 2
    about: {a: till, away: 22, pick: farthest}
    say:
      who: gaffer
      text: They want a tower out at the {kind}. Something has been breathing at the shutters.
      answers:
        - text: Go halves on it.
          costs: 160
          then: {build: {kind: tower}}
        - text: Let the whole town pay.
          then: {move_gold: {percent: 60, from: tills}, build: {kind: tower}}
        - text: Breathe back.
          default: true
          then:
            chance_percent: 50
            then: {move_gold: {percent: 50, from: subject, to: wilds}}
            else: {hint: It was a cow.}

  night_shift:
    name: Work by torchlight
    mild: true
    say:
      who: gaffer
      text: We can build it cheap or build it strong, sire. Whatever it is.
      answers:
        - text: Cheap.
          then: {proclaim: [cheap_timber, thin_walls]}
        - text: Strong.
          costs: 400
          then: {proclaim: buttresses}
        - {text: As usual., default: true}

  job_lot:
    name: A job lot
    once: true
    if: {heroes: 4}
    say:
      who: brann
      text: >-
        A cancelled war has left me with a cartload of arms. One owner, who never got to use them.
      answers:
        - text: Arm every hero.
          costs: 450
          then: {bestow: {to: heroes, items: {weapon: 1}}}
        - text: Make them buy the armour.
          then: {move_gold: {percent: 40, from: purses}, bestow: {to: heroes, items: {armour: 1}}}
        - text: Wait for the next war.
          default: true
          note: He will sell them to whoever asks.
          then: {proclaim: arms_abroad}

  spotted_fever:
    name: The spots
    if: {all: [{seconds: 360}, {built: market}]}
    say:
      who: ermengild
      text: There are spots in the market, sire, and they are moving from stall to stall.
      answers:
        - text: Send for physicians.
          costs: 300
        - text: Shut the markets.
          then: {proclaim: quarantine}
        - text: Call them freckles.
          note: A cure will cost more by then.
          default: true
          then:
            - wait_seconds: 90
            - chance_percent: 65
              say:
                who: ermengild
                text: The freckles have reached the guilds.
                answers:
                  - {text: "Physicians, at any price.", costs: 450}
                  - text: They will sweat it out.
                    then: {proclaim: spotted_fever}
              else: {hint: They were freckles.}

  chimney_fire:
    name: Rather a lot of smoke
    about: {a: till, gold: 100, pick: richest}
    if: {seconds: 240}
    say:
      who: gaffer
      text: The {kind} is a little on fire. We have buckets for the roof or for the till.
      answers:
        - text: Save the roof.
          then: {move_gold: {percent: 100, from: subject}}
        - text: Save the till.
          default: true
          then: {bestow: {health_percent: -80}}
        - {text: Buy more buckets., costs: 180}

  folly:
    name: A romantic ruin
    once: true
    about: {a: building, kind: tower, pick: nearest}
    say:
      who: avice
      text: That tower would look divine in my garden. I should have it ruined, naturally.
      answers:
        - text: Shall I wrap it?
          then: {gold: 320, dismiss: true}
        - text: You may picnic in it.
          then: {gold: 120, proclaim: picnics}
        - text: It is in use.
          default: true
          then: {proclaim: ill_talk}

  comet:
    name: A comet
    once: true
    if: {all: [{offered: lightning}, {seconds: 420}]}
    say:
      who: mirabilis
      text: A comet! It foretells whatever my patron likes. Have you a preference?
      answers:
        - text: Wrath from the heavens.
          costs: 120
          then: {proclaim: cheap_wonders}
        - text: Riches for the bold.
          costs: 120
          then: {proclaim: comet_of_plenty}
        - text: Rain.
          default: true
          then: {proclaim: rain}

  overloaded_mules:
    name: One more sack
    weight: 2
    about: {a: till, kind: trading_post, pick: farthest}
    say:
      who: pomfret
      text: A mule can always carry one more sack. I have never heard one say otherwise.
      answers:
        - text: Load them up.
          then: {proclaim: overloaded}
        - text: Swap a sack for a mail coat.
          then: {proclaim: barded_mules}
        - text: Ask the mule.
          default: true
          then: {proclaim: light_mules}

  royal_cousin:
    name: A short visit
    once: true
    if: {seconds: 300}
    say:
      who: fulk
      text: Cousin! I have come for a night or two, with a few men. Where do you keep the good wine?
      answers:
        - text: Stay, and bring the men.
          note: He is hard to get rid of.
          then:
            - {muster: {units: {militia: 5}, seconds: 210}, proclaim: house_guest, wait_seconds: 210}
            - say:
                who: fulk
                text: I am thinking of leaving. It is only the fare that stops me.
                answers:
                  - {text: Allow me., costs: 150}
                  - text: Stay on, then.
                    then: {muster: {units: {militia: 5}, seconds: 210}, proclaim: house_guest}
        - text: We have the spots.
          default: true
          note: He will tell everyone.
          then: {proclaim: ill_talk}

edicts:
  extra_hands:
    name: Extra hands
    art: hammer
    seconds: 120
    modifiers: [{figure: price, percent: 85, of: [buildings]}]
  cheap_timber:
    name: Green timber
    art: hammer
    seconds: 120
    modifiers: [{figure: price, percent: 70, of: [buildings]}]
  thin_walls:
    name: Thin walls
    art: warning
    seconds: 240
    modifiers: [{figure: damage_taken, percent: 150, of: [buildings]}]
  buttresses:
    name: Buttresses
    art: shield
    seconds: 480
    modifiers: [{figure: damage_taken, percent: 55, of: [buildings]}]
  quarantine:
    name: Quarantine
    art: keep_away
    seconds: 90
    modifiers: [{figure: income, percent: 0, of: [market]}]
  spotted_fever:
    name: Spotted fever
    art: poison
    seconds: 180
    modifiers: [{figure: hp, percent: 70, of: [heroes]}]
  picnics:
    name: Picnics in the towers
    art: tankard
    seconds: 180
    modifiers: [{figure: attack, percent: 50, of: [tower]}]
  cheap_wonders:
    name: Cheap wonders
    art: spell_lightning
    seconds: 180
    modifiers: [{figure: price, percent: 40, of: [spells]}]
  comet_of_plenty:
    name: A generous comet
    art: clover
    seconds: 180
    modifiers: [{figure: luck, percent: 130, of: [heroes]}]
  overloaded:
    name: Overloaded mules
    art: mule
    seconds: 300
    modifiers: [{figure: trade_pay, percent: 150}, {figure: hp, percent: 35, of: [caravan]}]
  barded_mules:
    name: Mules in mail
    art: mule
    seconds: 300
    modifiers: [{figure: trade_pay, percent: 85}, {figure: hp, percent: 400, of: [caravan]}]
  house_guest:
    name: A house guest
    art: bed
    seconds: 210
    modifiers: [{figure: income, percent: 75, of: [buildings]}]
  arms_abroad:
    name: Arms abroad
    art: weapon
    seconds: 240
    modifiers: [{figure: raids, percent: 130, of: [holdings]}]
  ill_talk:
    name: Ill talk
    art: shop
    seconds: 120
    modifiers: [{figure: income, percent: 80, of: [market]}]
  rain:
    name: Rain
    art: faith_storm
    seconds: 120
    modifiers:
      - {figure: speed, percent: 80, of: [heroes]}
      - {figure: income, percent: 120, of: [buildings]}
  light_mules:
    name: The mule has spoken
    art: mule
    seconds: 300
    modifiers:
      - {figure: trade_pay, percent: 75}
      - {figure: speed, percent: 140, of: [caravan]}
