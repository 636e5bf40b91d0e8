# Petitions of a grown kingdom and of hard fighting, with stakes to match.
petitions:
  great_push:
    name: One great push
    weight: 6
    if: {all: [{seconds: 780}, {heroes: 6}]}
    say:
      who: harl
      text: One great push would end this, sire. I have said so before, but I was younger.
      answers:
        - text: Spare no expense.
          costs: 1500
          then: {proclaim: great_push}
        - text: Strip the town for it.
          then: {proclaim: [great_push, stripped_town]}
        - text: Slow and steady.
          default: true
          then: {proclaim: slow_and_steady}

  famous_sword:
    name: A famous sword
    weight: 6
    once: true
    if: {all: [{seconds: 840}, {heroes: 5}]}
    say:
      who: avice
      text: The hero of eleven ballads is staying with me. I cannot afford another breakfast.
      answers:
        - text: Send me the hero.
          costs: 800
          note: Your own will be jealous.
          then: {muster: {units: {paladin: 1}, level: 10}, proclaim: sulks}
        - text: Book a lecture.
          costs: 1500
          then: {bestow: {to: heroes, levels: 1}}
        - text: Mine are as good.
          default: true
          then: {proclaim: good_cheer}

  sagging_floor:
    name: A sagging floor
    weight: 6
    once: true
    if: {all: [{seconds: 600}, {gold: 1200}, {heroes: 4}]}
    say:
      who: osbert
      text: The treasury floor is giving way, sire. I have waited all my life to say that.
      answers:
        - text: Let the heroes carry some.
          then:
            move_gold: {percent: 60, gold: 1000, from: treasury, to: purses}
            proclaim: war_fever
        - text: Shore up the whole town.
          costs: 500
          then: {proclaim: buttresses}
        - text: Tread softly.
          default: true
          then: {move_gold: {percent: 20, gold: 400, from: treasury, to: ground}}

  wounded:
    name: A long queue
    weight: 6
    if: {known: {a: hero, health_below_percent: 70}, at_least: 2}
    say:
      who: ermengild
      text: I am out of bandages, and your heroes keep arriving in instalments.
      answers:
        - text: Buy all the linen in town.
          costs: 350
          then: {bestow: {to: heroes, health_percent: 100}}
        - text: Tear up the market's awnings.
          if: {built: market}
          then: {bestow: {to: heroes, health_percent: 60}, proclaim: quarantine}
        - text: Pain is a teacher.
          default: true
          then: {proclaim: sobered}

  breach:
    name: A draught
    weight: 6
    about: {a: building, health_below_percent: 50}
    if: {seconds: 360}
    say:
      who: gaffer
      text: There is more view than wall at the {kind}, sire. Do you want it kept?
      answers:
        - text: Mend it now, at any price.
          costs: 250
          then: {bestow: {health_percent: 100}}
        - text: Borrow bricks from the rest.
          then: {bestow: {health_percent: 100}, proclaim: parts_left_over}
        - text: Stand someone in the gap.
          default: true
          then: {muster: {units: {militia: 2}, at: subject, seconds: 90}}

edicts:
  great_push:
    name: The great push
    art: expedition
    seconds: 150
    modifiers:
      - {figure: attack, percent: 140, of: [heroes]}
      - {figure: speed, percent: 125, of: [heroes]}
  stripped_town:
    name: A stripped town
    art: warning
    seconds: 150
    modifiers:
      - {figure: income, percent: 50, of: [buildings]}
      - {figure: damage_taken, percent: 150, of: [buildings]}
  slow_and_steady:
    name: Slow and steady
    art: shield
    seconds: 150
    modifiers:
      - {figure: damage_taken, percent: 85, of: [heroes]}
      - {figure: speed, percent: 80, of: [heroes]}
