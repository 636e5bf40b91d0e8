# What the shrines teach.
trainings:
  posse:
    name: The posse
    description: One who strikes a blow calls out two villagers with pitchforks.
    art: horn
    good_against: [sieges, swarms]
    triggers:
      - {when: hit, cooldown_ticks: 100, worth_percent: 25, effect: {summons: {unit: militia, count: 2, most: 4, ticks: 200}}}
  man_catchers:
    name: Man-catchers
    description: They spring on a foe from afar, and hold it fast.
    art: web
    good_against: [thieves, shooters]
    skills: [onset]
    triggers: [{when: hit, cooldown_ticks: 15, worth_percent: 10, effect: {status: pinned}}]
  crossbow_watch:
    name: Crossbow watch
    description: They hang up their halberds for crossbows, which reach far and bring fliers down.
    art: target
    good_against: [fliers, thieves, shooters]
    weapon: {attack: 15, reach: 6.5, projectile: arrow, damage: arrow}
  lantern_bearers:
    name: Lantern bearers
    description: Their lanterns show every weakness. All blows tell more on a foe near them.
    art: search
    good_against: [brutes, armour, sieges]
    triggers: [{when: aura, worth_percent: 30, effect: {status: laid_open, radius: 5}}]

  pack_leaders:
    name: Pack leaders
    description: Each keeps four hounds, from its first day.
    art: spell_wild_hunt
    good_against: [swarms, shooters, thieves]
    skills: [whistle_up_the_pack]
  boar_stickers:
    name: Boar-stickers
    description: They go for the greatest beasts, pin them with the spear, and lay them open.
    art: spell_quarry
    good_against: [brutes, armour]
    character: {courage: 1.4, likes_bounties: {slay: 25}}
    triggers:
      - {when: hit, cooldown_ticks: 20, worth_percent: 30, effect: {status: pinned}, also: [{status: laid_open}]}
  javelins:
    name: Javelins
    description: They throw their spears, even at fliers, and leave the close work to the hounds.
    art: hunt
    good_against: [fliers, afflictions]
    weapon: {attack: 14, reach: 4.5, projectile: arrow, keeps_distance: 3}
  skin_changers:
    name: Skin-changers
    description: At half health the beast takes them. They fly into a frenzy, and their howl scatters the foe.
    art: fear
    good_against: [swarms, sieges, brutes]
    triggers:
      - when: below
        percent: 50
        cooldown_ticks: 150
        worth_percent: 35
        effect: {status: frenzy}
        also: [{status: fear, radius: 3}]

  sweeping_palm:
    name: The sweeping palm
    description: Their blows throw back every foe close by, and leave it stunned.
    art: fist
    good_against: [swarms, sieges]
    triggers: [{when: hit, cooldown_ticks: 35, worth_percent: 25, effect: {pushes: 2, status: stun, radius: 2}}]
  still_water:
    name: Still water
    description: Missiles hardly touch them, no poison or curse stays on them, and they leap at archers.
    art: resisted
    good_against: [shooters, afflictions]
    skills: [onset]
    modifiers:
      - {figure: damage_taken, damage: arrow, percent: 25}
      - {figure: damage_taken, damage: fire, percent: 50}
    triggers: [{when: every, ticks: 10, effect: {cleanses: true}}]
  almoners:
    name: Almoners
    description: They follow other heroes, and pray whole bands back to health.
    art: spell_heal
    good_against: [brutes, lairs, afflictions]
    skills: [prayer]
    character: {callings: [aid], likes: {aid: 15}}
  living_flame:
    name: The living flame
    description: They burn with the sun's own fire, which sears every foe near them.
    art: spell_sunburst
    good_against: [swarms, fliers, armour]
    triggers: [{when: aura, worth_percent: 35, effect: {attack: 9, damage: holy, radius: 2.5}}]

  moon_mad:
    name: Moon madness
    description: Now and then their bolt turns a whole knot of foes on each other.
    art: charm
    good_against: [swarms, sieges]
    triggers: [{when: hit, cooldown_ticks: 100, worth_percent: 30, effect: {status: charm, radius: 2}}]
  night_hags:
    name: Night hags
    description: Whatever they strike is cursed, and they feed on its strength.
    art: curse
    good_against: [brutes, armour]
    triggers:
      - {when: hit, worth_percent: 30, effect: {status: curse, ticks: 15}, also: [{heals: 4}]}
  mist_walkers:
    name: Mist walkers
    description: They follow other heroes, and hide a friend who is being hit in a healing mist.
    art: spell_veil
    good_against: [shooters, brutes]
    skills: [healing_mist]
    character: {callings: [aid]}
  brewers:
    name: Brewers
    description: They throw flasks that poison and slow all whom they splash.
    art: poison
    good_against: [armour, swarms, thieves]
    triggers:
      - {when: hit, cooldown_ticks: 25, worth_percent: 30, effect: {status: poison, strength: 2, slows: true, ticks: 30, radius: 2.5}}

  thunderers:
    name: Thunderers
    description: Thunder follows their lightning, and stuns the foes about it.
    art: stun
    good_against: [sieges, shooters, fliers]
    triggers: [{when: hit, cooldown_ticks: 45, worth_percent: 25, effect: {status: stun, radius: 2}}]
  wind_riders:
    name: Wind riders
    description: The wind hurries all who go with them, and throws back whoever strikes them.
    art: spell_gale
    good_against: [thieves, brutes]
    triggers:
      - {when: aura, worth_percent: 10, effect: {hastens: true, ticks: 10, radius: 4}}
      - {when: hurt, cooldown_ticks: 25, worth_percent: 15, effect: {pushes: 4, radius: 2.5}}
  eye_of_the_storm:
    name: Eye of the storm
    description: In a fight, lightning falls on every foe within five tiles of their victim.
    art: spell_tempest
    good_against: [swarms, fliers, sieges]
    triggers: [{when: hit, cooldown_ticks: 25, worth_percent: 35, effect: {attack_percent: 60, radius: 5}}]
  tower_breakers:
    name: Tower breakers
    description: They storm lairs unpaid, and their lightning splits them three times as fast.
    art: destroy
    good_against: [lairs]
    modifiers: [{figure: siege, percent: 300}]
    character: {callings: [storm], likes_bounties: {destroy: 25}}

  harvesters:
    name: Harvesters
    description: The scythe mows every foe within its sweep, at every other blow.
    art: slay
    good_against: [swarms, sieges]
    triggers: [{when: hit, cooldown_ticks: 10, worth_percent: 30, effect: {attack_percent: 70, radius: 2}}]
  soul_eaters:
    name: Soul eaters
    description: Each kill feeds them, and sends them into a frenzy.
    art: skull
    good_against: [brutes, armour]
    triggers: [{when: kill, worth_percent: 30, effect: {status: frenzy, ticks: 40}, also: [{heals: 25}]}]
  ferrymen:
    name: Ferrymen
    description: What they kill gets up again, and fights for them for a minute.
    art: spell_rise
    good_against: [swarms, lairs, shooters]
    triggers: [{when: kill, worth_percent: 25, effect: {summons: {unit: bone_guard, most: 4, ticks: 300}}}]
  deaths_heralds:
    name: Death's heralds
    description: Each kill puts the foes round about to flight, and curses them.
    art: fear
    good_against: [sieges, brutes, thieves]
    triggers:
      - {when: kill, cooldown_ticks: 30, worth_percent: 30, effect: {status: fear, radius: 4}, also: [{status: curse, radius: 4}]}

skills:
  whistle_up_the_pack:
    name: The great pack
    description: Keeps up to four hounds.
    art: spell_wild_hunt
    aim: self
    summons: {unit: hound, most: 4}
    cooldown_ticks: 100
    worth_percent: 0
  healing_mist:
    name: Healing mist
    description: Hides a wounded friend for a moment, and heals it.
    art: spell_veil
    aim: friend
    reach: 6
    effect: {heals: 35}
    also: [{status: vanished, ticks: 12}]
    cooldown_ticks: 50
    worth_percent: 30
