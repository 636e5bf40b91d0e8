# Petitions from the shrines and the peoples.
petitions:
  soup_kitchen:
    name: Soup
    weight: 3
    once: true
    about: {a: till, kind: hearth_shrine}
    say:
      who: nipper
      text: >-
        There's soup at the shrine, mister, but it's mostly the word. We'd do anything for a turnip.
        We've got forks.
      answers:
        - text: Turnips for all, out of the tills.
          then:
            move_gold: {percent: 50, gold: 300, from: tills}
            muster: {units: {militia: 4}, at: subject, seconds: 240}
        - text: Charge for the word.
          then: {move_gold: {gold: 350, to: subject}, proclaim: go_slow}
        - text: Add water.
          default: true
          note: They will find other uses for the forks.
          then: {move_gold: {percent: 20, gold: 100, from: tills, to: ground}}

  white_hart:
    name: The white hart
    weight: 3
    once: true
    if: {built: hunt_shrine}
    say:
      who: jerome
      text: >-
        A white hart has been seen, with antlers of gold. It is a holy sign, and about forty pounds
        of bullion.
      answers:
        - text: Shoot the sign.
          then: {move_gold: {gold: 800, to: wilds}, proclaim: cold_trail}
        - text: Follow it reverently.
          default: true
          then: {chart: 14, proclaim: holy_sign}

  gilded_dome:
    name: The gilded dome
    weight: 3
    once: true
    about: {a: till, kind: sun_shrine}
    say:
      who: jerome
      text: The Sun cares nothing for gold. It does like to see itself in some.
      answers:
        - text: Heap it on the altar.
          costs: 400
          note: Pilgrims will come to look, and bring 450 or a monk.
          then:
            - {move_gold: {gold: 150, to: subject}, wait_seconds: 180}
            - if: {subject: {}}
              say:
                who: jerome
                text: >-
                  The pilgrims have come, and are too dazzled to count their change. Or to find the
                  way home.
                answers:
                  - text: Pass the plate.
                    then: {move_gold: {gold: 450, to: subject}}
                  - text: Keep the sturdiest.
                    then: {muster: {units: {monk: 1}, at: subject, level: 4}}
        - text: Polish a pan.
          default: true
          then: {proclaim: bright_pan}

  moon_well:
    name: The moon in the well
    weight: 3
    once: true
    if: {all: [{built: moon_shrine}, {known: {a: till, gold: 60}}]}
    say:
      who: granny_sedge
      text: >-
        Drop your takings down the well at full moon, dearie, and more comes up. Not out of the same
        well, mind.
      answers:
        - text: Empty the tills into it.
          then:
            - {move_gold: {percent: 100, gold: 400, from: tills}, wait_seconds: 60}
            - {move_gold: {gold: 900, to: wilds}}
        - text: Drop in the heroes' purses.
          then:
            - {move_gold: {percent: 30, gold: 500, from: purses}, wait_seconds: 60}
            - {move_gold: {gold: 450, to: tills}}
        - text: Put a lid on it.
          default: true
          then: {proclaim: moonless}

  lightning_rods:
    name: Copper rods
    weight: 3
    once: true
    if: {built: storm_shrine}
    say:
      who: mirabilis
      text: >-
        I can lead the lightning into your towers or into your heroes. Most of it will come out
        again.
      answers:
        - text: Into the towers.
          then: {proclaim: [live_towers, thin_walls]}
        - text: Into the heroes.
          then: {bestow: {to: heroes, health_percent: -60}, proclaim: live_heroes}
        - text: Leave it in the sky.
          default: true
          note: It will come down where there is metal.
          then: {move_gold: {percent: 30, gold: 200, from: tills, to: ground}}

  grave_goods:
    name: Grave goods
    weight: 3
    once: true
    if: {all: [{built: grave_shrine}, {heroes: 3}]}
    say:
      who: late_baron
      text: >-
        You cannot take it with you, I find. Your heroes might send it on ahead. We would lend a
        hand. We have spares.
      answers:
        - text: Bury their purses.
          then:
            move_gold: {percent: 70, from: purses}
            muster: {units: {revenant: 5}, seconds: 300}
        - text: Dig up what is there.
          then: {move_gold: {gold: 500, to: ground}, proclaim: sulks}
        - text: Rest in peace.
          default: true
          note: He would rather stay and argue.
          then: {muster: {units: {revenant: 1}, seconds: 180}}

  elven_wager:
    name: A small wager
    weight: 3
    once: true
    about: {a: hero, kind: elf, pick: richest}
    say:
      who: subject
      text: >-
        I have bet the kingdom's takings that I can split an apple on your chancellor. Do say yes.
        He has been told.
      answers:
        - text: Hold still, Osbert.
          then:
            chance_percent: 60
            then:
              move_gold: {gold: 500, to: tills}
              hint: The apple is split, and the chancellor is lying down.
            else:
              move_gold: {percent: 100, from: tills}
              hint: The apple is unharmed. The chancellor needs a new hat.
        - text: Buy off the bet yourself.
          default: true
          then: {move_gold: {percent: 100, from: subject}}

  gnomish_engine:
    name: An improvement
    weight: 3
    about: {a: hero, kind: gnome}
    say:
      who: subject
      text: We have improved something! We need only to know what you would like it to have been.
      answers:
        - text: The tills.
          note: It has a great many springs.
          then:
            - {proclaim: clockwork_tills, wait_seconds: 150}
            - {chance_percent: 50, move_gold: {percent: 100, from: tills, to: wilds}}
        - text: The towers.
          then: {proclaim: [live_towers, thin_walls]}
        - text: Put it back as it was.
          default: true
          then: {gold: 100, proclaim: parts_left_over}

  giants_supper:
    name: Seconds
    weight: 3
    about: {a: hero, kind: giant, pick: highest}
    say:
      who: subject
      text: Had breakfast. It had a bell on. Is there more?
      answers:
        - text: Bring the rest of the herd.
          costs: 250
          then: {bestow: {levels: 2, health_percent: 100}}
        - text: Try the market.
          then: {bestow: {levels: 2}, proclaim: eaten_market}
        - text: That was lunch too.
          default: true
          then: {bestow: {status: bad_knees, seconds: 120}}

edicts:
  cold_trail:
    name: The Hunt is offended
    art: faith_hunt
    seconds: 180
    modifiers: [{figure: experience, percent: 50, of: [heroes]}]
  live_towers:
    name: Improved towers
    art: spell_lightning
    seconds: 240
    modifiers: [{figure: attack, percent: 170, of: [tower, castle]}]
  live_heroes:
    name: Crackling heroes
    art: faith_storm
    seconds: 180
    modifiers:
      - {figure: speed, percent: 140, of: [heroes]}
      - {figure: attack, percent: 115, of: [heroes]}
  clockwork_tills:
    name: Clockwork tills
    art: coin
    seconds: 150
    modifiers: [{figure: income, percent: 135, of: [buildings]}]
  eaten_market:
    name: The market is eaten
    art: shop
    seconds: 90
    modifiers: [{figure: income, percent: 0, of: [market]}]
  holy_sign:
    name: A holy sign
    art: faith_hunt
    seconds: 180
    modifiers: [{figure: experience, percent: 140, of: [heroes]}]
  bright_pan:
    name: A very bright pan
    art: faith_sun
    seconds: 180
    modifiers:
      - {figure: price, percent: 70, of: [spells]}
      - {figure: sight, percent: 70, of: [heroes]}
  moonless:
    name: No moon
    art: faith_moon
    seconds: 120
    modifiers: [{figure: speed, percent: 70, of: [carriers]}]
  parts_left_over:
    name: Parts left over
    art: hammer
    seconds: 180
    modifiers: [{figure: damage_taken, percent: 130, of: [buildings]}]
