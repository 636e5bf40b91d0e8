# Petitions from heroes, and about them.
petitions:
  loan:
    name: A hero's loan
    mild: true
    about: {a: hero, gold_below: 100, pick: poorest}
    say:
      who: subject
      text: >-
        I am between fortunes, sire. Lend me the price of a decent kit, and I will repay it out of
        the next monster.
      answers:
        - text: Lend it.
          note: You may ask for 260 back, or for loyalty.
          costs: 200
          then:
            - {move_gold: {gold: 200, to: subject}, wait_seconds: 210}
            - if: {subject: {}}
              say:
                who: subject
                text: About that loan. I have the money. I have also grown very fond of it.
                answers:
                  - text: Pay it in at your guild.
                    then: {move_gold: {gold: 260, to: guild}}
                  - text: Keep it, and remember.
                    then: {bestow: {trait: loyal, levels: 1}}
              else: {hint: "{name} has settled all debts, in the usual way of heroes."}
        - text: Hunger sharpens the sword.
          default: true
          then: {bestow: {trait: greedy}}

  retirement:
    name: A little farm
    weight: 2
    once: true
    about: {a: hero, level: 5, pick: highest}
    say:
      who: subject
      text: My knees have been talking, sire, and they speak of a little farm.
      answers:
        - text: Here is something for the knees.
          costs: 300
          then: {bestow: {trait: loyal, levels: 1}}
        - text: Go, and send me your pupils.
          then:
            move_gold: {percent: 100, from: subject, to: guild}
            muster: {units: {warrior: 1, ranger: 1}, level: 2}
            dismiss: true
        - text: Limp on.
          default: true
          then: {bestow: {status: bad_knees, seconds: 300}}

  dice_debt:
    name: A debt of honour
    about: {a: hero, level: 2}
    if: {seconds: 240}
    say:
      who: hooded_friend
      text: >-
        {name} plays dice with great courage. We would like the money, or the armour, or a leg.
      answers:
        - text: Pay, and stake one more throw.
          note: The pot is 400.
          costs: 320
          then:
            - wait_seconds: 90
            - chance_percent: 60
              say:
                who: subject
                text: I won! I always knew that the system worked. Who gets the pot?
                answers:
                  - text: The crown does.
                    then: {gold: 400}
                  - text: You do, lucky one.
                    then: {move_gold: {gold: 400, to: subject}, bestow: {trait: lucky, levels: 1}}
              else: {hint: "{name} has a new system, and needs only a little more money."}
        - text: Take the purse and the armour.
          default: true
          then: {move_gold: {percent: 100, from: subject}, bestow: {items: {armour: -1}}}
        - text: Take the leg. Bring it back.
          then: {bestow: {status: bad_knees, seconds: 240, health_percent: -50}}

  knighthood:
    name: A title for sale
    mild: true
    weight: 2
    once: true
    about: {a: hero, gold: 250, pick: richest}
    say:
      who: subject
      text: I should like a title, sire. Something with a swan on it. I can pay.
      answers:
        - text: Sold. Arise.
          note: People with swans have more to lose.
          then: {move_gold: {percent: 100, from: subject, to: guild}, bestow: {trait: timid}}
        - text: Earn it. Here is the swan.
          costs: 250
          then: {bestow: {trait: brave, levels: 1}}
        - text: Spend it in my shops.
          default: true
          then: {move_gold: {percent: 30, from: subject, to: tills}}

  fencing_master:
    name: The wrong end
    mild: true
    about: {a: hero, level_below: 4, pick: lowest}
    if: {heroes: 3}
    say:
      who: harl
      text: I have watched {name} train. There is promise there, once we settle which end to hold.
      answers:
        - text: Hire a master.
          costs: 250
          then: {bestow: {levels: 3}}
        - text: Let the others teach.
          then: {bestow: {levels: 2}, proclaim: drill}
        - text: The monsters will explain.
          default: true
          then: {bestow: {levels: 1, trait: timid}}

  elixir:
    name: Perfectly safe
    mild: true
    about: {a: hero, pick: highest}
    if: {heroes: 2}
    say:
      who: mirabilis
      text: >-
        My elixir needs a trial, and {name} looks sturdy. The rat was delighted, for as long as we
        knew it.
      answers:
        - text: Bottoms up.
          then:
            chance_percent: 60
            then:
              bestow: {status: elixir, seconds: 300}
              hint: "{name} is glowing, and has bent a spoon by looking at it."
            else:
              bestow: {status: green_turn, seconds: 180}
              hint: "{name} has turned an interesting green."
        - text: Buy the one that the rat had.
          costs: 200
          then: {bestow: {status: elixir, seconds: 300}}
        - text: Try it yourself.
          default: true
          then:
            chart: 10
            hint: The doctor has come down some way off, and describes the view.

  hand_in_the_till:
    name: Caught in the till
    weight: 2
    once: true
    about: {a: hero, kind: rogue, gold: 80, pick: richest}
    say:
      who: harl
      text: We found {name} inside a till, sire. Counting it for you, apparently.
      answers:
        - text: Banishment, and a fine.
          then: {gold: 150, move_gold: {percent: 100, from: subject, to: tills}, dismiss: true}
        - text: Then teach my collectors.
          then: {move_gold: {percent: 25, from: tills, to: subject}, proclaim: light_fingers}
        - text: Was the count right?
          default: true
          then: {move_gold: {percent: 15, gold: 150, from: tills, to: subject}, bestow: {levels: 1}}

  knight_errant:
    name: A knight errant
    mild: true
    once: true
    if: {seconds: 210}
    say:
      who: old_wat
      text: >-
        There is a paladin in my boat who cannot pay the fare. I can let you have the paladin, or
        the horse.
      answers:
        - text: The paladin.
          costs: 380
          then: {muster: {units: {paladin: 1}, level: 3}}
        - text: The horse, for my collectors.
          costs: 280
          then: {proclaim: new_boots}
        - {text: Row them back., default: true}

  wedding:
    name: An understanding
    once: true
    about: {a: hero, level: 3}
    say:
      who: joan
      text: >-
        {name} is to marry into our family, and Father wants the fighting to stop. He has a dowry,
        and views.
      answers:
        - text: My blessing on the house.
          then: {gold: 300, build: {kind: house, count: 2}, dismiss: true}
        - text: After the war.
          note: Father will want 250 for waiting.
          default: true
          then:
            - wait_seconds: 240
            - if: {subject: {}}
              say:
                who: joan
                text: Father asks if the war is over. He has been standing at the church.
                answers:
                  - text: Marry, and fight on. I will pay.
                    costs: 250
                    then: {bestow: {trait: loyal, levels: 1}}
                  - text: Nearly.
                    then: {bestow: {trait: timid}}

  funeral:
    name: A hero's funeral
    weight: 2
    if: {all: [{heroes_lost: 1}, {heroes: 3}]}
    say:
      who: widow_ash
      text: >-
        The fallen left some boots and no instructions. The living are watching to see what they may
        expect.
      answers:
        - text: Marble, and trumpets.
          costs: 250
          then: {proclaim: glorious_dead}
        - text: Sell the boots.
          then: {move_gold: {gold: 300, to: tills}, proclaim: sulks}
        - text: A few words will do.
          default: true
          then: {proclaim: sobered}

  treasure_map:
    name: A genuine map
    mild: true
    if: {heroes: 2}
    say:
      who: old_wat
      text: A treasure map, sire, the only one of its kind. I have very few left.
      answers:
        - text: Pin it up for the heroes.
          costs: 120
          then: {move_gold: {gold: 600, to: wilds}}
        - text: Just the part with the land on it.
          costs: 80
          then: {chart: 16}
        - {text: I have one., default: true}

  back_pay:
    name: A deputation
    about: {a: hero, pick: highest}
    if: {all: [{heroes: 6}, {known: {a: till, gold: 80}}]}
    say:
      who: subject
      text: >-
        We have noticed that we do the fighting and the tills get the gold. The others asked me to
        mention it.
      answers:
        - text: Open the tills to them.
          then: {move_gold: {percent: 100, from: tills, to: purses}, proclaim: war_fever}
        - text: A round of potions.
          costs: 300
          then: {bestow: {to: heroes, items: {healing_potion: 1}}}
        - text: It has been mentioned.
          default: true
          then: {proclaim: sulks}

  recruiting_drum:
    name: The recruiting drum
    if: {all: [{heroes: 2}, {seconds: 180}]}
    say:
      who: harl
      text: >-
        Give me a drum, and I can get you many recruits or good ones. It depends on where I bang it.
      answers:
        - text: Outside the alehouse.
          costs: 80
          then: {proclaim: cheap_recruits}
        - text: Outside the fencing school.
          costs: 250
          then: {proclaim: picked_recruits}
        - text: Somewhere far away.
          default: true
          then: {chart: 10}

  free_ale:
    name: A new brew
    once: true
    about: {a: till, kind: tavern}
    if: {heroes: 4}
    weight: 2
    say:
      who: malt
      text: >-
        The new ale has eaten through the barrel. Shall we serve it quickly, or pour it on
        something?
      answers:
        - text: Serve it.
          note: Drunk heroes pick fights that they lose.
          then:
            {move_gold: {percent: 40, gold: 300, from: purses, to: subject}, proclaim: pot_courage}
        - text: Dip the arrows in it.
          costs: 150
          then: {proclaim: dipped_arrows}
        - text: Bury it. Deep.
          default: true
          note: It will go on eating, from below.
          then: {bestow: {health_percent: -60}, proclaim: dry_week}

statuses:
  bad_knees:
    name: Bad knees
    description: Gets there in the end.
    art: flee
    harmful: true
    modifiers: [{figure: speed, percent: 65}]
  elixir:
    name: Elixir
    description: Far stronger, and faintly luminous.
    art: speed_potion
    look: {colour: "#ffd84e", sign: sparks}
    modifiers: [{figure: attack, percent: 180}, {figure: hp, percent: 150}]
  green_turn:
    name: A green turn
    description: The elixir needs more work.
    art: poison
    look: {colour: "#96e650", tints: true}
    harmful: true
    modifiers: [{figure: attack, percent: 40}, {figure: hp, percent: 70}]

edicts:
  drill:
    name: Teaching the new one
    art: lesson
    seconds: 150
    modifiers: [{figure: experience, percent: 40, of: [heroes]}]
  light_fingers:
    name: Light fingers
    art: dagger
    seconds: 180
    modifiers: [{figure: tax_share, add: 15}]
  glorious_dead:
    name: The glorious dead
    art: horn
    seconds: 180
    modifiers:
      - {figure: courage, percent: 140, of: [heroes]}
      - {figure: attack, percent: 115, of: [heroes]}
  war_fever:
    name: War fever
    art: fist
    seconds: 120
    modifiers: [{figure: attack, percent: 125, of: [heroes]}]
  cheap_recruits:
    name: Recruits by the dozen
    art: recruit
    seconds: 120
    modifiers: [{figure: price, percent: 50, of: [heroes]}, {figure: places, add: 1}]
  picked_recruits:
    name: Picked recruits
    art: level_up
    seconds: 120
    modifiers: [{figure: recruit_level, add: 2}]
  pot_courage:
    name: Pot courage
    art: tankard
    seconds: 180
    modifiers:
      - {figure: courage, percent: 180, of: [heroes]}
      - {figure: attack, percent: 65, of: [heroes]}
  dipped_arrows:
    name: Dipped arrows
    art: target
    seconds: 300
    modifiers: [{figure: attack, percent: 160, of: [tower, castle]}]
  sobered:
    name: Sobered heroes
    art: skull
    seconds: 180
    modifiers:
      - {figure: courage, percent: 80, of: [heroes]}
      - {figure: experience, percent: 125, of: [heroes]}
  dry_week:
    name: A dry week
    art: tankard
    seconds: 120
    modifiers: [{figure: speed, percent: 120, of: [heroes]}]
