# The six faiths: a pair of rival shrines for each level of the castle, with their boons and spells.
buildings:
  hearth_shrine:
    name: Hearth shrine
    description: For a town that is fought over. It profits by every siege, and little by far wars.
    art: hearth_shrine
    size: [4, 3]
    levels:
      - {price: 500, hp: 1400, work: 240, top_level: 4}
      - {price: 350, hp: 1600, work: 150, more_places: 1, top_level: 8,
         trainings: [posse, man_catchers]}
      - {price: 900, hp: 1800, work: 270, more_places: 2, trainings: [crossbow_watch, lantern_bearers]}
    defence: 3
    price_growth: 1.5
    till: true
    feast_price: 50
    magic: {range: 16}
    guild: {hero: reeve, price: 140, capacity: 2, alms: healing_potion, alms_ticks: 600}
    for_good: true
    excludes: [hunt_shrine]
    grants: [sanctuary, call_to_arms, hearthfire]
    boon:
      name: Hearth
      art: faith_hearth
      description: Most of the loot of a monster slain near one of your tills goes into that till.
      gleanings: {percent: 80, radius: 10}

  hunt_shrine:
    name: Hunt shrine
    description: For a war in the wilds. It pays for far kills, and does little for a town at bay.
    art: hunt_shrine
    size: [4, 3]
    levels:
      - {price: 500, hp: 900, work: 240, top_level: 4}
      - {price: 350, hp: 1100, work: 150, more_places: 1, top_level: 8,
         trainings: [pack_leaders, boar_stickers]}
      - {price: 900, hp: 1300, work: 270, more_places: 2, trainings: [javelins, skin_changers]}
    defence: 2
    price_growth: 1.5
    till: true
    feast_price: 50
    magic: {range: 16}
    guild: {hero: beastmaster, price: 160, capacity: 2, alms: healing_potion, alms_ticks: 600}
    for_good: true
    grants: [quarry, snare, wild_hunt]
    boon:
      name: Hunt
      art: faith_hunt
      description: >-
        Far kills leave pelts. A hero sells them into the first till on the way home, or loses them
        with their life.
      pelts: {percent: 60, beyond: 25}

  sun_shrine:
    name: Sun shrine
    description: For great bounties and long fights. It asks you to leave gold lying in the open.
    art: sun_shrine
    size: [4, 3]
    levels:
      - {price: 700, hp: 1100, work: 300, top_level: 4}
      - {price: 400, hp: 1300, work: 150, more_places: 1, top_level: 8,
         trainings: [sweeping_palm, still_water]}
      - {price: 1000, hp: 1500, work: 270, more_places: 2, trainings: [almoners, living_flame]}
    defence: 2
    price_growth: 1.5
    needs_seat_level: 2
    till: true
    feast_price: 50
    magic: {range: 16}
    guild: {hero: monk, price: 200, capacity: 2, alms: healing_potion, alms_ticks: 600}
    for_good: true
    excludes: [moon_shrine]
    grants: [sunburst, daybreak, golden_hour]
    boon:
      name: Sun
      art: faith_sun
      description: >-
        Heaped gold shines. Round a rich bounty or a full till, your people heal and your spells can
        be cast.
      shine: {gold: 150, radius: 8, heals: 2}

  moon_shrine:
    name: Moon shrine
    description: For long roads and large bands. No boss heeds its spells, and the dead cannot be charmed.
    art: moon_shrine
    size: [4, 3]
    levels:
      - {price: 700, hp: 900, work: 300, top_level: 4}
      - {price: 400, hp: 1100, work: 150, more_places: 1, top_level: 8,
         trainings: [moon_mad, night_hags]}
      - {price: 1000, hp: 1300, work: 270, more_places: 2, trainings: [mist_walkers, brewers]}
    defence: 2
    price_growth: 1.5
    needs_seat_level: 2
    till: true
    feast_price: 50
    magic: {range: 16}
    guild: {hero: witch, price: 220, capacity: 2, alms: healing_potion, alms_ticks: 600}
    for_good: true
    grants: [veil, slumber, lunacy]
    boon:
      name: Moon
      art: faith_moon
      description: Caravans and laden collectors go unseen, and walk past any monster without fear.
      cloak: moonlit

  storm_shrine:
    name: Storm shrine
    description: For hordes and outlying tills. It scatters the many, and hardly scratches a boss.
    art: storm_shrine
    size: [4, 3]
    levels:
      - {price: 900, hp: 1200, work: 330, top_level: 4}
      - {price: 500, hp: 1400, work: 150, more_places: 1, top_level: 8,
         trainings: [thunderers, wind_riders]}
      - {price: 1200, hp: 1600, work: 270, more_places: 2, trainings: [eye_of_the_storm, tower_breakers]}
    defence: 3
    price_growth: 1.5
    needs_seat_level: 3
    till: true
    feast_price: 50
    magic: {range: 16}
    guild: {hero: stormcaller, price: 280, capacity: 2, alms: healing_potion, alms_ticks: 600}
    for_good: true
    excludes: [grave_shrine]
    grants: [tempest, gale, thunderhead]
    boon:
      name: Storm
      art: faith_storm
      description: Gold draws the lightning. Every till strikes at foes near it, and burns a few coins for each bolt.
      bolts: {gold: 2, reach: 8, every_ticks: 15, effect: {attack: 22, damage: holy}}

  grave_shrine:
    name: Grave shrine
    description: For bosses and desperate assaults. It gives least while all goes well.
    art: grave_shrine
    size: [4, 3]
    levels:
      - {price: 900, hp: 1200, work: 330, top_level: 4}
      - {price: 500, hp: 1400, work: 150, more_places: 1, top_level: 8,
         trainings: [harvesters, soul_eaters]}
      - {price: 1200, hp: 1600, work: 270, more_places: 2, trainings: [ferrymen, deaths_heralds]}
    defence: 3
    price_growth: 1.5
    needs_seat_level: 3
    till: true
    feast_price: 50
    magic: {range: 16}
    guild: {hero: reaper, price: 280, capacity: 2, alms: healing_potion, alms_ticks: 600}
    for_good: true
    grants: [rise, wither, last_stand]
    boon:
      name: Grave
      art: faith_grave
      description: A hero who falls gets up as a revenant, as strong as in life, and fights on over their purse.
      revenants: {unit: revenant, ticks: 900, status: undying}

spells:
  sanctuary:
    name: Sanctuary
    description: For a while, foes are thrown out of the circle, and your people in it take half the harm.
    art: spell_sanctuary
    price: 200
    cooldown_ticks: 225
    lingers: {ticks: 75}
    effect: {status: sheltered, radius: 5, ticks: 8}
    also: [{pushes: 2.5, radius: 5}]
    spectacle:
      - {of: dome, drift: rest, size: 10, colour: "#ffe6b0"}
  call_to_arms:
    name: Call to arms
    description: Villagers turn out with pitchforks, and hold that ground until your heroes come.
    art: spell_call_to_arms
    price: 160
    cooldown_ticks: 150
    effect: {summons: {unit: militia, count: 6, ticks: 300}}
    spectacle:
      - {of: puff, drift: burst, count: 12, size: 1.2, colour: "#dec8a0"}
      - {of: bell, drift: rest, size: 2.2}
  hearthfire:
    name: Hearthfire
    description: Burns for a while, and mends the buildings, walls and people round it, even under attack.
    art: spell_hearthfire
    price: 140
    cooldown_ticks: 150
    lingers: {ticks: 100}
    effect: {repairs: 25, heals: 4, radius: 5}
    spectacle:
      - {of: flame, drift: rest, size: 2.2}
      - {of: star, drift: rise, count: 12, size: 0.5, colour: "#ffb050"}

  quarry:
    name: Marked prey
    description: It takes half as much harm again, and drops twice the loot. Best on something big.
    art: spell_quarry
    price: 120
    cooldown_ticks: 150
    anywhere: true
    effect: {status: quarry, radius: 2}
    spectacle:
      - {of: sights, drift: rest, size: 3.2}
      - {of: paw, drift: close, count: 6, size: 0.7}
  snare:
    name: Snare
    description: Lies in wait on a road or before a lair, then wounds and holds a whole band.
    art: spell_snare
    price: 90
    cooldown_ticks: 75
    anywhere: true
    lingers: {ticks: 900, springs: true}
    effect: {attack: 20, damage: steel, status: netted, ticks: 40, radius: 4}
    spectacle:
      - {of: jaws, drift: sprout, count: 6, size: 1.2}
      - {of: leaf, drift: fall, count: 14, size: 0.5}
  wild_hunt:
    name: Wild hunt
    description: Looses a pack of hounds, to save a carrier or to run down archers and healers.
    art: spell_wild_hunt
    price: 150
    cooldown_ticks: 150
    anywhere: true
    effect: {summons: {unit: hound, count: 5, ticks: 200}}
    spectacle:
      - {of: paw, drift: burst, count: 10, size: 0.6}
      - {of: hound, drift: rise, count: 4, size: 1.6, colour: "#d0ffd8"}

  sunburst:
    name: Sunburst
    description: Burns a whole band, and dazzles it so that it strikes at half its strength. Even a boss.
    art: spell_sunburst
    price: 220
    cooldown_ticks: 100
    effect: {attack: 30, damage: fire, status: dazzled, radius: 4}
    spectacle:
      - {of: star, drift: burst, count: 20, size: 1.1, colour: "#ffe060"}
      - {of: sun, drift: rest, size: 3.4}
  daybreak:
    name: Daybreak
    description: Heals a whole host, and frees it from poison, webs, charms and fear.
    art: spell_daybreak
    price: 220
    cooldown_ticks: 150
    effect: {heals: 60, cleanses: true, radius: 8}
    spectacle:
      - {of: beam, drift: sprout, count: 16, size: 6, colour: "#fff2b4"}
      - {of: star, drift: rise, count: 16, size: 0.6, colour: "#b8ffb0"}
  golden_hour:
    name: Golden hour
    description: The gold in your tills doubles, as far as they hold it. Let them fill first.
    art: spell_golden_hour
    price: 200
    cooldown_ticks: 1200
    effect: {ripens_percent: 100, radius: 6}
    spectacle:
      - {of: coin, drift: fall, count: 36, size: 0.6}
      - {of: sun, drift: hover, size: 2.6}

  veil:
    name: Veil
    description: Hides your people, to slip away or to strike first. A blow from hiding counts double, and ends it.
    art: spell_veil
    price: 80
    cooldown_ticks: 125
    effect: {status: veiled, radius: 4}
    spectacle:
      - {of: puff, drift: whirl, count: 16, size: 2.6, colour: "#8c96e6"}
      - {of: crescent, drift: hover, size: 1.8}
  slumber:
    name: Slumber
    description: Puts a band to sleep, so that it can be fought one at a time. A blow wakes the sleeper.
    art: spell_slumber
    price: 160
    cooldown_ticks: 150
    effect: {status: asleep, radius: 4}
    spectacle:
      - {of: sleep, drift: rise, count: 12, size: 0.9, colour: "#b4c4ff"}
  lunacy:
    name: Lunacy
    description: Monsters turn on each other. The harder they hit, the better.
    art: spell_lunacy
    price: 220
    cooldown_ticks: 150
    effect: {status: charm, ticks: 60, radius: 3}
    spectacle:
      - {of: spiral, drift: whirl, count: 8, size: 1.1, colour: "#ff78d2"}
      - {of: crescent, drift: hover, size: 2, colour: "#ff9696"}

  tempest:
    name: Tempest
    description: Lightning falls on a whole horde, and stuns what it does not kill.
    art: spell_tempest
    price: 400
    cooldown_ticks: 225
    effect: {attack: 70, damage: holy, status: stun, radius: 6}
    spectacle:
      - {of: lightning, drift: strike, count: 9, size: 8}
      - {of: gust, drift: whirl, count: 8, size: 2, colour: "#a0c8e6"}
  gale:
    name: Gale
    description: Hurls foes away and slows them, and speeds your people. It breaks a chase, or clears a gate.
    art: spell_gale
    price: 90
    cooldown_ticks: 75
    effect: {pushes: 7, slows: true, ticks: 50, radius: 5}
    also: [{hastens: true, ticks: 50, radius: 5}]
    spectacle:
      - {of: gust, drift: burst, count: 14, size: 2}
      - {of: leaf, drift: burst, count: 9, size: 0.5}
  thunderhead:
    name: Thunderhead
    description: A cloud hangs there, and strikes all beneath it again and again. For a lair, or a held bridge.
    art: spell_thunderhead
    price: 300
    cooldown_ticks: 225
    lingers: {ticks: 150, every_ticks: 10}
    effect: {attack: 22, damage: holy, radius: 3.5}
    spectacle:
      - {of: lightning, drift: strike, count: 3, size: 5}
      - {of: cloud, drift: hover, size: 6}

  rise:
    name: Rise
    description: Monsters that have lately died there get up as revenants, on your side.
    art: spell_rise
    price: 220
    cooldown_ticks: 150
    effect: {summons: {unit: revenant, count: 8, ticks: 300, from_the_dead: true}, radius: 6}
    spectacle:
      - {of: puff, drift: rise, count: 10, size: 1.6, colour: "#78dcb4"}
      - {of: hand, drift: sprout, count: 9, size: 1.3}
  wither:
    name: Wither
    description: Eats away a tenth of a foe's full health, however great. Wasted on anything small.
    art: spell_wither
    price: 300
    cooldown_ticks: 300
    effect: {status: withering, radius: 1.5}
    spectacle:
      - {of: leaf, drift: fall, count: 16, size: 0.5, colour: "#8ca078"}
      - {of: skull, drift: rise, count: 3, size: 1.2, colour: "#b4dc8c"}
  last_stand:
    name: Last stand
    description: For a few breaths your people cannot die, know no fear and hit harder. It heals no one.
    art: spell_last_stand
    price: 280
    cooldown_ticks: 300
    effect: {status: deathless, radius: 6}
    spectacle:
      - {of: beam, drift: sprout, count: 9, size: 3.5, colour: "#ff6450"}
      - {of: sword, drift: sprout, count: 9, size: 1.7}

statuses:
  sheltered:
    name: Sheltered
    art: spell_sanctuary
    look: {colour: "#ffd9a0", sign: bubble, badge: false}
    ticks: 8
    modifiers: [{figure: damage_taken, percent: 50}]
  quarry:
    name: Marked prey
    art: spell_quarry
    look: {colour: "#ff7850", tints: true}
    harmful: true
    ticks: 100
    modifiers: [{figure: damage_taken, percent: 150}, {figure: loot, percent: 200}]
  dazzled:
    name: Dazzled
    art: spell_sunburst
    look: {colour: "#fff0a0", sign: sparks}
    harmful: true
    ticks: 50
    modifiers: [{figure: attack, percent: 50}]
  moonlit:
    name: Moonlit
    art: faith_moon
    look: {colour: "#a0b4ff", tints: true, sign: sparks, badge: false}
    flags: [hidden]
  veiled:
    name: Veiled
    art: spell_veil
    look: {colour: "#8c96e6", tints: true}
    ticks: 125
    ends_on: [hit]
    flags: [hidden]
    modifiers: [{figure: attack, percent: 200}]
  asleep:
    name: Asleep
    art: spell_slumber
    look: {colour: "#a0b4ff", tints: true, sign: stars}
    harmful: true
    counts_as: stun
    ticks: 100
    ends_on: [hurt]
    flags: [stunned]
  withering:
    name: Withering
    art: spell_wither
    look: {colour: "#8ca078", tints: true, sign: sparks}
    harmful: true
    ticks: 101
    triggers: [{when: every, ticks: 10, effect: {saps_percent: 1, damage: venom}, worth_percent: 0}]
  deathless:
    name: Deathless
    art: spell_last_stand
    look: {colour: "#b4ffdc", sign: bubble}
    ticks: 75
    modifiers: [{figure: attack, percent: 150}, {figure: courage, percent: 400}]
    triggers: [{when: lethal_blow, worth_percent: 100}]
  undying:
    name: Undying
    description: As strong as the hero that it was.
    art: faith_grave
    look: {colour: "#b4ffdc", sign: sparks, badge: false}
    modifiers: [{figure: hp, add: 14}, {figure: attack, add: 2}]

units:
  militia:
    name: Militia
    description: A villager with a pitchfork, who holds one spot for a while and then goes home.
    art: militia
    role: follower
    hp: 65
    defence: 1
    speed: 0.32
    weapon: {attack: 10, reach: 1}
  revenant:
    name: Revenant
    description: One of the dead, who fights on where it fell until its time is up.
    art: revenant
    role: follower
    hp: 70
    defence: 2
    speed: 0.36
    weapon: {attack: 11}
    immune_to: [poison, fear, charm]
