# Petitions about lairs and monsters. One with a `raid` comes only in a level with `hostile_events`.
petitions:
  toll:
    name: A toll
    weight: 3
    about: {a: lair, family: outlaws, raids_in_seconds: 300}
    say:
      who: honest_hob
      text: We keep your roads safe from us. It is skilled work, and we should like to be paid.
      answers:
        - text: Pay the toll.
          costs: 200
          then:
            - {move_gold: {gold: 200, to: subject}, delay_raid_seconds: 240, wait_seconds: 240}
            - if: {subject: {}}
              say:
                who: honest_hob
                text: Not one robbery since you paid! Such service cannot stay at the old price.
                answers:
                  - text: Pay again.
                    costs: 400
                    then: {move_gold: {gold: 400, to: subject}, delay_raid_seconds: 300}
                  - text: I shall call for it in person.
                    then: {delay_raid_seconds: -60, watch_seconds: 180}
        - text: Come and collect it.
          default: true
          then: {delay_raid_seconds: -90}

  goblin_embassy:
    name: The goblin embassy
    mild: true
    weight: 3
    about: {a: lair, family: goblins, raids_in_seconds: 300}
    say:
      who: snik
      text: >-
        Chief says: give shinies, we raid later. Chief also says: Snik can be bribed. Chief not know
        he said that.
      answers:
        - text: Take half of what is in the tills.
          then: {move_gold: {percent: 50, from: tills, to: subject}, delay_raid_seconds: 180}
        - text: Bribe Snik.
          costs: 200
          note: He will leave a candle somewhere.
          then: {bestow: {health_percent: -30}, watch_seconds: 180}
        - text: Count the spoons, and show him out.
          default: true
          then: {move_gold: {percent: 10, gold: 60, from: treasury, to: subject}}

  pied_piper:
    name: The piper
    mild: true
    weight: 3
    once: true
    about: {a: lair, family: [beasts, swamp], raids_in_seconds: 240}
    say:
      who: piper
      text: >-
        One tune at the {kind}, and everything in it will sleep. Pay me afterwards. People always
        mean to.
      answers:
        - text: Play.
          note: His fee will be 180.
          then:
            - {delay_raid_seconds: 240, wait_seconds: 180}
            - say:
                who: piper
                text: A hundred and eighty, please. I also know a tune that collectors like.
                answers:
                  - {text: Pay the piper., costs: 180}
                  - text: It was only a tune.
                    then: {move_gold: {percent: 80, from: tills, to: wilds}}
        - text: I am not musical.
          default: true
          note: He also knows a march.
          then: {delay_raid_seconds: -45}

  sappers:
    name: From below
    weight: 2
    about: {a: lair, raids_in_seconds: 600}
    if: {heroes: 4}
    say:
      who: pitman
      text: >-
        My lads can dig under the {kind} and light something. Whoever lives there will come out to
        ask why.
      answers:
        - text: Dig.
          costs: 300
          note: Its defenders will pour out.
          then: {bestow: {health_percent: -60}, delay_raid_seconds: -120}
        - text: Only block their door.
          costs: 150
          then: {delay_raid_seconds: 150}
        - {text: Let sleeping things lie., default: true}

  ballad:
    name: A ballad
    mild: true
    once: true
    about: {a: lair, pick: nearest}
    if: {heroes: 3}
    say:
      who: avice
      text: >-
        I am writing a ballad of the gold at the {kind}. It would scan better if there were some.
      answers:
        - text: Leave some at its door.
          costs: 150
          note: Heroes may go for it, ready or not.
          then: {move_gold: {gold: 400, to: ground}}
        - text: Sing of glory instead.
          costs: 150
          then: {proclaim: ballad}
        - text: Try a sonnet.
          default: true
          then: {proclaim: sonnets}

  insult:
    name: Choice words
    weight: 2
    about: {a: lair, raids_in_seconds: 210}
    if: {heroes: 3}
    say:
      who: harl
      text: >-
        The {kind} will raid us sooner or later. I know some words that would make it sooner, while
        we are ready.
      answers:
        - text: Say them.
          then: {delay_raid_seconds: -210, proclaim: stand_to}
        - text: Send a fruit basket.
          costs: 120
          then: {move_gold: {gold: 120, to: subject}, delay_raid_seconds: 120}
        - {text: Mind your language., default: true}

  ground_rent:
    name: Ground rent
    weight: 3
    once: true
    about: {a: lair, family: dead, raids_in_seconds: 420}
    say:
      who: late_baron
      text: This land is mine. I have been lying on the deeds for three hundred years.
      answers:
        - text: Pay him rent.
          then: {proclaim: ground_rent, delay_raid_seconds: 300}
        - text: Charge him death duties.
          then: {gold: 120, delay_raid_seconds: -240}
        - text: See you in court.
          default: true
          then: {move_gold: {percent: 15, gold: 150, from: treasury}, delay_raid_seconds: 120}

  hags_bargain:
    name: A small favour
    once: true
    about: {a: hero, level: 2}
    if: {all: [{heroes: 4}, {known: {a: lair}}]}
    say:
      who: granny_sedge
      text: >-
        I can give your heroes hides like bog oak, dearie. Later I shall ask for some little thing.
        Is that {name}? How nice.
      answers:
        - text: Done.
          note: Her little things are the size of a hero, or cost 500.
          then:
            - {proclaim: bog_oak, wait_seconds: 240}
            - if: {subject: {}}
              say:
                who: granny_sedge
                text: I have come for my little thing. {name} will do. Someone must stir the pot.
                answers:
                  - text: Take your apprentice.
                    then: {dismiss: true}
                  - {text: Take gold instead., costs: 500}
                  - text: Do your worst.
                    default: true
                    then: {proclaim: hags_curse}
        - {text: "No, Granny.", default: true}

  prize_beast:
    name: A fine specimen
    mild: true
    weight: 2
    about: {a: monster, pick: nearest}
    if: {heroes: 2}
    say:
      who: fulk
      text: >-
        Is that {kind} yours? I would buy it for my menagerie. Or we could fatten it, and make a
        hunt of it.
      answers:
        - text: Take it away.
          default: true
          then: {gold: 150, dismiss: true}
        - text: Fatten it.
          then: {bestow: {status: prize_beast}, watch_seconds: 60}

  highwaymen:
    name: Advance notice
    replaces: ambush
    about: {a: till, away: 18, pick: farthest}
    if: {seconds: 300}
    say:
      who: honest_hob
      text: We mean to rob the road to your {kind}. To save everyone the walk, you could pay here.
      answers:
        - {text: Pay here., costs: 200}
        - text: Rob someone else, and cut me in.
          note: It is a growing trade.
          then:
            - {gold: 150, wait_seconds: 210}
            - say:
                who: honest_hob
                text: We have run out of someone else. And we have been hiring.
                answers:
                  - {text: Pension them off., costs: 500}
                  - text: Then come.
                    then: {raid: {units: {bandit: 5, cutpurse: 3, assassin: 2}}}
        - text: Enjoy the walk.
          default: true
          then: {raid: {units: {bandit: 3}, against: subject}}

  free_company:
    name: The free company
    replaces: adventurers
    if: {seconds: 420}
    say:
      who: black_bertram
      text: We are going to be in your town shortly. It is up to you on which side.
      answers:
        - text: On mine.
          costs: 600
          then: {muster: {units: {warrior: 1, wizard: 1}, level: 4}}
        - {text: Try the next town., costs: 200}
        - text: On the outside.
          default: true
          then: {raid: {units: {renegade: 1, warlock: 1}}}

  stolen_idol:
    name: Hardly used
    once: true
    if: {all: [{seconds: 300}, {heroes: 3}]}
    say:
      who: hooded_friend
      text: A golden idol, yours for nothing. I should take it quickly. Do you hear drums?
      answers:
        - text: Melt it down.
          then: {gold: 450, raid: {units: {goblin: 6, goblin_sapper: 4, goblin_shaman: 1}}}
        - text: Leave it out in a field.
          then: {move_gold: {gold: 700, to: wilds}, raid: {units: {goblin: 6}}}
        - text: Keep running.
          default: true
          then: {raid: {units: {goblin: 2}}}

statuses:
  prize_beast:
    name: Prize beast
    description: Fattened for the hunt, and wearing a golden collar.
    art: target
    look: {colour: "#ffd84e", sign: sparks}
    modifiers:
      - {figure: hp, percent: 400}
      - {figure: attack, percent: 150}
      - {figure: loot, add: 300}
      - {figure: experience, percent: 500}

edicts:
  ballad:
    name: A stirring ballad
    art: horn
    seconds: 240
    modifiers:
      - {figure: siege, percent: 160, of: [heroes]}
      - {figure: courage, percent: 120, of: [heroes]}
  stand_to:
    name: Standing to arms
    art: shield
    seconds: 120
    modifiers: [{figure: attack, percent: 115, of: [heroes, tower]}]
  ground_rent:
    name: The baron's rent
    art: skull
    seconds: 300
    modifiers: [{figure: income, percent: 90, of: [buildings]}]
  bog_oak:
    name: Hides of bog oak
    art: armour
    seconds: 240
    modifiers: [{figure: defence, add: 2, of: [heroes]}]
  hags_curse:
    name: Granny's worst
    art: curse
    seconds: 240
    modifiers:
      - {figure: attack, percent: 60, of: [heroes]}
      - {figure: luck, percent: 50, of: [heroes]}
  sonnets:
    name: Sonnets
    art: lesson
    seconds: 150
    modifiers:
      - {figure: speed, percent: 85, of: [heroes]}
      - {figure: experience, percent: 130, of: [heroes]}
