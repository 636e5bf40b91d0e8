# Petitions about taxes, loans and tills. See docs/petitions.md.
petitions:
  tax_rise:
    name: A modest proposal
    mild: true
    replaces: tax_rise
    if: {heroes: 3}
    say:
      who: osbert
      text: The heroes have money, sire. I have seen it. They jingle.
      answers:
        - text: Double the tax.
          then: {proclaim: double_tax}
        - text: Let them keep it all.
          then: {proclaim: tax_holiday}
        - text: Let them jingle.
          default: true
          note: Some of it falls out.
          then: {move_gold: {percent: 10, gold: 100, from: purses, to: tills}}

  smugglers:
    name: Under the counter
    mild: true
    replaces: black_market
    about: {a: till, kind: [market, smithy]}
    if: {heroes: 2}
    say:
      who: hooded_friend
      text: There is a second market behind your {kind}. For a fee, you need never have heard of it.
      answers:
        - text: Heard of what?
          then: {gold: 300, proclaim: blind_eye}
        - text: Send in the watch.
          costs: 220
          then: {move_gold: {gold: 400, to: ground}}
        - text: It will blow over.
          then: {proclaim: smuggling}
          default: true

  thieves:
    name: A hole in the treasury
    mild: true
    once: true
    replaces: theft
    if: {gold: 400}
    say:
      who: harl
      text: We have found a tunnel into the treasury. It has a handrail.
      answers:
        - text: Brick it up.
          costs: 150
        - text: Let them come, and follow them home.
          then:
            - take_gold: 250
            - {move_gold: {gold: 550, to: wilds}}
        - text: Put up a notice.
          then: {move_gold: {percent: 20, gold: 250, from: treasury}}
          default: true

  usurer:
    name: Easy terms
    mild: true
    say:
      who: pomfret
      text: Six hundred today, eight hundred in a little while. I think of it as friendship.
      answers:
        - text: Borrow it.
          note: He will want 800, or the keys to your tills.
          then:
            - {gold: 600, wait_seconds: 240}
            - say:
                who: pomfret
                text: How time flies among friends. Eight hundred, I think we said.
                answers:
                  - {text: Pay him., costs: 800}
                  - text: Hand him the keys.
                    then: {move_gold: {percent: 100, from: tills}, proclaim: bailiffs}
        - {text: I have friends enough., default: true}

  tax_farmer:
    name: The tax farmer
    if: {built: market}
    say:
      who: fulk
      text: Sell me your rents, cousin. I have always wanted to be hated professionally.
      answers:
        - text: Take them for a season.
          then: {gold: 650, proclaim: rents_farmed}
        - text: Buy his own rents instead.
          costs: 700
          then: {proclaim: cousins_rents}
        - {text: You manage well as an amateur., default: true}

  venture:
    name: A sure thing
    about: {a: till, pick: farthest}
    if: {seconds: 240}
    say:
      who: pomfret
      text: >-
        Pepper, sire! Stake my wagons, and I will unload at your {kind}. What could go wrong on a
        road?
      answers:
        - text: Stake the wagons.
          costs: 300
          then:
            - wait_seconds: 180
            - say:
                who: pomfret
                text: >-
                  The wagons are a day away, and so is a band of pepper lovers. Guards cost extra.
                answers:
                  - text: Hire guards.
                    costs: 120
                    then: {move_gold: {gold: 600, to: subject}}
                  - text: Drive faster.
                    then:
                      chance_percent: 55
                      then:
                        move_gold: {gold: 600, to: subject}
                        hint: The pepper is in. Bless you.
                      else: {move_gold: {gold: 600, to: wilds}}
          note: The cargo is worth 600, if it arrives.
        - {text: Pepper makes me sneeze., default: true}

  clipped_coin:
    name: Thinner money
    once: true
    if: {seconds: 180}
    say:
      who: osbert
      text: >-
        If the coins were a little thinner, there would be more of them. Your profile would only
        gain.
      answers:
        - text: Thin them.
          then: {gold: 600, proclaim: thin_coin}
        - text: Strike them thicker.
          costs: 500
          then: {proclaim: sound_coin}
        - text: Leave my profile alone.
          default: true
          note: Others will thin them for you.
          then: {move_gold: {percent: 15, gold: 100, from: tills}}

  fat_till:
    name: Too much to sleep on
    mild: true
    weight: 3
    about: {a: till, gold: 120, away: 16, pick: richest}
    say:
      who: tansy
      text: The keeper of the {kind} sleeps on the till, and it has grown too high to climb.
      answers:
        - text: Post guards there.
          costs: 120
          then: {muster: {units: {militia: 3}, at: subject, seconds: 300}}
        - text: Pay the heroes with it.
          then: {move_gold: {percent: 100, from: subject, to: purses}, proclaim: good_cheer}
        - text: Buy him a ladder.
          default: true
          then:
            - wait_seconds: 60
            - {move_gold: {percent: 100, from: subject, to: wilds}}
          note: Unless a collector gets there first.

  sore_feet:
    name: The collectors' feet
    mild: true
    if: {known: {a: till}, at_least: 3}
    say:
      who: dunn
      text: We carry your gold all day, sire, and have not the price of a shoe between us.
      answers:
        - text: Buy them boots.
          costs: 150
          then: {proclaim: new_boots}
        - text: Help yourselves from the tills.
          then: {move_gold: {percent: 35, from: tills}, proclaim: new_boots}
        - text: Walk on the grass.
          default: true
          then: {proclaim: go_slow}

  handcarts:
    name: Iron or wheels
    once: true
    if: {known: {a: till, away: 22}}
    say:
      who: brann
      text: I have iron for one job. I can put it round your collectors, or under them.
      answers:
        - text: Armour them.
          costs: 120
          then: {proclaim: plated_collectors}
        - text: Give them carts.
          costs: 400
          then: {proclaim: collectors_carts}
        - text: Sell the iron.
          default: true
          then: {gold: 60}

  window_tax:
    name: A tax on windows
    once: true
    if: {built: house, at_least: 3}
    say:
      who: osbert
      text: The townsfolk have been getting daylight for nothing.
      answers:
        - text: Tax their windows.
          note: They may find that they can do without windows.
          then:
            - {proclaim: window_tax, wait_seconds: 150}
            - say:
                who: tansy
                text: We have bricked up our windows, and now we keep walking into things.
                answers:
                  - {text: Pay for new glass., costs: 300}
                  - text: Eat more carrots.
                    then: {proclaim: bricked_up}
        - {text: Let there be light., default: true}

  feathered_hats:
    name: Feathered hats
    weight: 2
    once: true
    if: {known: {a: hero, gold: 200}, at_least: 2}
    say:
      who: avice
      text: Your heroes dress better than I do. Something must be done.
      answers:
        - text: Fine every feather.
          then: {move_gold: {percent: 50, from: purses, to: guild}, proclaim: sulks}
        - text: Make feathers compulsory.
          then: {move_gold: {percent: 30, from: purses}, proclaim: plumes}
        - text: Buy a bigger hat, madam.
          default: true
          then: {move_gold: {gold: 100, to: tills}}

  strongboxes:
    name: Deeper drawers
    once: true
    about: {a: till, gold: 250, pick: richest}
    say:
      who: pomfret
      text: >-
        That gold in your {kind} is only lying there. Lend it to me, and it will come back with
        children.
      answers:
        - text: Take the till.
          note: He promises 550.
          then:
            - {move_gold: {percent: 100, from: subject}, wait_seconds: 210}
            - chance_percent: 75
              else: {hint: Master Pomfret regrets that your gold has died without heirs.}
              say:
                who: pomfret
                text: Your gold has bred. I can bring it to your door, but porters are so dear.
                answers:
                  - text: Bring it here.
                    then: {gold: 400}
                  - text: Put it back where it was.
                    default: true
                    then: {move_gold: {gold: 550, to: subject}}
        - {text: It is resting., default: true}

edicts:
  double_tax:
    name: Double tax
    art: scales
    seconds: 120
    modifiers:
      - {figure: tax_share, percent: 200}
      - {figure: greed, percent: 50, of: [heroes]}
      - {figure: speed, percent: 65, of: [heroes]}
  tax_holiday:
    name: Tax holiday
    art: scales
    seconds: 120
    modifiers:
      - {figure: tax_share, percent: 0}
      - {figure: greed, percent: 170, of: [heroes]}
      - {figure: speed, percent: 130, of: [heroes]}
  blind_eye:
    name: A blind eye
    art: hood
    seconds: 120
    modifiers: [{figure: tax_share, percent: 0}]
  smuggling:
    name: Smuggling
    art: hood
    seconds: 90
    modifiers: [{figure: tax_share, percent: 50}]
  bailiffs:
    name: Bailiffs
    art: ledger
    seconds: 210
    modifiers: [{figure: income, percent: 25, of: [buildings]}, {figure: tax_share, percent: 50}]
  rents_farmed:
    name: Rents farmed out
    art: ledger
    seconds: 120
    modifiers: [{figure: income, percent: 0, of: [buildings]}]
  cousins_rents:
    name: A cousin's rents
    art: ledger
    seconds: 180
    modifiers: [{figure: income, percent: 170, of: [buildings]}]
  thin_coin:
    name: Thin coin
    art: coin
    seconds: 180
    modifiers: [{figure: price, percent: 125, of: [buildings, heroes]}]
  sound_coin:
    name: Sound coin
    art: coin
    seconds: 180
    modifiers: [{figure: price, percent: 80, of: [buildings, heroes]}]
  good_cheer:
    name: Good cheer
    art: tankard
    seconds: 120
    modifiers: [{figure: attack, percent: 115, of: [heroes]}]
  new_boots:
    name: New boots
    art: flee
    seconds: 360
    modifiers: [{figure: speed, percent: 160, of: [collector]}]
  go_slow:
    name: Sore feet
    art: flee
    seconds: 120
    modifiers: [{figure: speed, percent: 65, of: [collector]}]
  plated_collectors:
    name: Collectors in plate
    art: armour
    seconds: 600
    modifiers:
      - {figure: hp, percent: 400, of: [collector]}
      - {figure: speed, percent: 95, of: [collector]}
  collectors_carts:
    name: Collectors' carts
    art: sack
    seconds: 360
    modifiers: [{figure: load, percent: 200}, {figure: speed, percent: 125, of: [collector]}]
  window_tax:
    name: Window tax
    art: scales
    seconds: 150
    modifiers: [{figure: income, add: 20, of: [house]}]
  bricked_up:
    name: Bricked-up windows
    art: hammer
    seconds: 180
    modifiers: [{figure: income, percent: 75, of: [buildings]}]
  sulks:
    name: Sulking heroes
    art: refusal
    seconds: 150
    modifiers: [{figure: courage, percent: 65, of: [heroes]}]
  plumes:
    name: Plumes
    art: wings
    seconds: 240
    modifiers:
      - {figure: courage, percent: 140, of: [heroes]}
      - {figure: experience, percent: 140, of: [heroes]}
