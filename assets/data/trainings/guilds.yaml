# What the guilds teach. A level of a guild lists two, and the crown takes one.
trainings:
  berserkers:
    name: Berserkers
    description: Slow to run. At half health they fly into a frenzy, strike twice as hard, and heal by each blow.
    art: fist
    good_against: [brutes, armour]
    character: {courage: 1.5, likes: {hunt: 10}}
    triggers: [{when: below, percent: 50, cooldown_ticks: 150, worth_percent: 25, effect: {status: frenzy}}]
  shield_wall:
    name: Shield wall
    description: What they strike turns on them, and friends close by take half the harm from arrows and fire.
    art: shield
    good_against: [shooters, sieges]
    weapon: {attack: 10, taunts: true}
    modifiers: [{figure: defence, add: 2}]
    character: {likes: {defend: 15}}
    triggers: [{when: aura, worth_percent: 15, effect: {status: behind_shields, radius: 3.5}}]
  vanguard:
    name: Vanguard
    description: They leap into a fight and stun whom they land on, and storm lairs unpaid.
    art: expedition
    good_against: [shooters, lairs]
    skills: [headlong]
    character: {callings: [storm]}
  reavers:
    name: Reavers
    description: Each kill heals them, and carries the blow on to every foe close by.
    art: slay
    good_against: [swarms, sieges]
    triggers:
      - {when: kill, worth_percent: 25, effect: {attack_percent: 120, radius: 2.2}, also: [{heals: 15}]}

  fire_arrows:
    name: Fire arrows
    description: Their arrows burst into flame among the enemy, and burn lairs down.
    art: burn
    good_against: [swarms, lairs, armour]
    weapon: {attack: 9, reach: 5.5, projectile: firebolt, damage: fire, keeps_distance: 3, siege_percent: 180}
    character: {likes_bounties: {destroy: 15}}
    triggers: [{when: hit, cooldown_ticks: 15, worth_percent: 20, effect: {attack_percent: 60, radius: 1.6}}]
  pinning_shots:
    name: Pinning shots
    description: Their arrows pin a foe to the spot, so that it never closes and never gets away.
    art: web
    good_against: [brutes, thieves, fliers]
    character: {likes: {hunt: 14}}
    triggers: [{when: hit, cooldown_ticks: 25, worth_percent: 25, effect: {status: pinned}}]
  marksmen:
    name: Marksmen
    description: They shoot from half as far again, and all blows tell more on a foe that they have marked.
    art: target
    good_against: [brutes, fliers, shooters]
    modifiers: [{figure: reach, percent: 150}, {figure: sight, add: 2}]
    triggers: [{when: hit, worth_percent: 25, effect: {status: laid_open}}]
  road_wardens:
    name: Road wardens
    description: They give up roaming to escort your carriers unpaid, and meet raiders with volleys.
    art: guard
    good_against: [thieves, sieges, swarms]
    skills: [arrow_storm]
    character: {callings: [escort], likes: {explore: -20, scout: -15, escort: 10, defend: 25}}

  poisoners:
    name: Poisoners
    description: Every cut poisons, whatever the armour, and they take to hunting.
    art: poison
    good_against: [armour, brutes]
    character: {likes: {hunt: 16}}
    triggers: [{when: hit, worth_percent: 30, effect: {status: poison, strength: 2}}]
  thief_takers:
    name: Thief-takers
    description: They rob your tills no more, escort your carriers, and cosh whom they catch.
    art: scales
    good_against: [thieves, sieges]
    character: {callings: [escort], likes: {pilfer: -200, case: -200, defend: 30}}
    triggers: [{when: hit, cooldown_ticks: 35, worth_percent: 20, effect: {status: stun}}]
  burglars:
    name: Burglars
    description: They break into lairs unpaid, wreck them fourfold, and find twice the gold.
    art: chest
    good_against: [lairs]
    modifiers: [{figure: siege, percent: 400}]
    character: {callings: [storm], luck: 2, likes_bounties: {destroy: 40}}
  smoke_bombs:
    name: Smoke bombs
    description: A blow that would kill finds only smoke. The rogue is gone, and the foes round about reel.
    art: hidden
    good_against: [swarms, shooters, brutes]
    character: {courage: 1.4}
    triggers:
      - when: lethal_blow
        cooldown_ticks: 200
        worth_percent: 30
        effect: {status: stun, radius: 3}
        also: [{status: vanished}, {heals: 30}]

  warpriests:
    name: Warpriests
    description: They hunt as warriors do, and each bolt heals the friends about its victim.
    art: spell_lightning
    good_against: [brutes, lairs, armour]
    skills: [smite]
    character: {courage: 1.3, likes: {hunt: 30, defend: 20}}
    triggers: [{when: hit, worth_percent: 20, effect: {heals: 6, radius: 2.5}}]
  purifiers:
    name: Purifiers
    description: No poison, curse, web or fear lasts near them, and wounds there close by themselves.
    art: heal
    good_against: [afflictions, swarms]
    triggers: [{when: aura, worth_percent: 25, effect: {cleanses: true, heals: 2, radius: 4.5}}]
  intercessors:
    name: Intercessors
    description: They bless a friend who is being hit, and one who falls while blessed gets up again.
    art: resurrect
    good_against: [brutes, shooters]
    skills: [intercede]
  exorcists:
    name: Exorcists
    description: One who is struck rings a bell that sears the foes round about and puts them to flight.
    art: fear
    good_against: [swarms, sieges, fliers]
    triggers:
      - {when: hurt, cooldown_ticks: 60, worth_percent: 25, effect: {attack: 18, damage: holy, status: fear, radius: 4}}

  pyromancers:
    name: Pyromancers
    description: Whatever they kill explodes, and may take its neighbours with it.
    art: fireball
    good_against: [swarms, sieges]
    triggers: [{when: kill, worth_percent: 25, effect: {attack_percent: 200, damage: fire, radius: 3}}]
  rimecallers:
    name: Rimecallers
    description: Their bolts are of frost. Each slows a foe, and now and then one freezes it solid.
    art: frozen
    good_against: [brutes, fliers, thieves]
    weapon: {attack: 14, reach: 6, projectile: frostbolt, damage: frost, keeps_distance: 4}
    triggers:
      - {when: hit, worth_percent: 10, effect: {slows: true, ticks: 15}}
      - {when: hit, cooldown_ticks: 40, worth_percent: 15, effect: {status: stun}}
  battlemages:
    name: Battlemages
    description: They leave their books for the field. A blow at one throws its foes back and shields it.
    art: spell_ward
    good_against: [shooters, thieves, brutes]
    character: {courage: 1.6, likes: {study: -30, hunt: 20, prowl: 24, defend: 20}}
    triggers:
      - when: hurt
        cooldown_ticks: 50
        worth_percent: 30
        effect: {pushes: 3, radius: 2.5}
        also: [{shields: 50, ticks: 50}]
  starcallers:
    name: Starcallers
    description: They stand still to call down a star, which crushes a whole band or a lair.
    art: stun
    good_against: [lairs, armour, sieges]
    skills: [falling_star]

  sappers:
    name: Sappers
    description: They carry powder kegs, which blast a lair and scatter its guards.
    art: destroy
    good_against: [lairs, swarms]
    character: {likes: {storm: 12}}
    triggers:
      - {when: hit, cooldown_ticks: 50, worth_percent: 25, effect: {attack: 30, damage: fire, pushes: 1.5, radius: 2.2}}
  ironbreakers:
    name: Ironbreakers
    description: What they strike turns on them, and cuts itself on their spiked armour.
    art: armour
    good_against: [sieges, swarms, thieves]
    weapon: {attack: 9, siege_percent: 250, taunts: true}
    modifiers: [{figure: defence, add: 2}]
    character: {likes: {defend: 25}}
    triggers: [{when: hurt, worth_percent: 20, effect: {attack: 7}}]
  slayers:
    name: Slayers
    description: They lay down their tools to hunt great beasts, and lay them open for everyone.
    art: boss
    good_against: [brutes, armour]
    character: {courage: 1.3, likes: {mend: -25, hunt: 34}, likes_bounties: {slay: 45}}
    triggers: [{when: hit, worth_percent: 25, effect: {status: laid_open}}]
  runesmiths:
    name: Runesmiths
    description: They follow other heroes, and their runes shield everyone near them again and again.
    art: hammer
    good_against: [shooters, afflictions, sieges]
    character: {callings: [aid], likes: {aid: 15}}
    triggers: [{when: hit, cooldown_ticks: 50, worth_percent: 25, effect: {shields: 20, radius: 5, ticks: 50}}]

  crusaders:
    name: Crusaders
    description: They leave the roads for the lairs, and all who march with them go faster and fear less.
    art: expedition
    good_against: [lairs, shooters]
    character: {likes: {escort: -25, storm: 15}}
    triggers: [{when: aura, worth_percent: 20, effect: {status: crusading, radius: 5}}]
  hospitallers:
    name: Hospitallers
    description: They keep to the roads and the town, and heal and cure whomever they guard.
    art: heart
    good_against: [thieves, afflictions, sieges]
    skills: [heal]
    character: {likes: {storm: -30, escort: 12, defend: 15}}
    triggers: [{when: every, ticks: 25, effect: {cleanses: true, radius: 3}}]
  undying:
    name: The undying
    description: One who falls gets up again whole, once in three minutes.
    art: resurrect
    good_against: [brutes, armour]
    character: {courage: 1.3}
    triggers: [{when: death, cooldown_ticks: 900, worth_percent: 35, effect: {revives_percent: 100}}]
  judges:
    name: Judges
    description: Their blows call down a light that strikes every foe about them, even in the air.
    art: spell_lightning
    good_against: [swarms, fliers, sieges]
    triggers: [{when: hit, cooldown_ticks: 25, worth_percent: 30, effect: {attack_percent: 100, damage: holy, radius: 3}}]

  bone_legion:
    name: Bone legion
    description: Each kill raises another guard for a minute, up to six.
    art: bone
    good_against: [swarms, sieges]
    triggers: [{when: kill, worth_percent: 15, effect: {summons: {unit: bone_guard, most: 6, ticks: 300}}}]
  plaguebearers:
    name: Plaguebearers
    description: Their hexes poison every foe near the victim, whatever its armour.
    art: poison
    good_against: [armour, shooters, brutes]
    triggers: [{when: hit, cooldown_ticks: 10, worth_percent: 30, effect: {status: poison, radius: 2.2}}]
  liches:
    name: Liches
    description: They storm lairs unpaid, and one who falls rises again, once in three minutes.
    art: skull
    good_against: [lairs, shooters]
    character: {callings: [storm], courage: 1.5}
    triggers: [{when: death, cooldown_ticks: 900, worth_percent: 35, effect: {revives_percent: 100}}]
  dread_lords:
    name: Dread lords
    description: Every foe near them is cursed, and strikes at half its strength.
    art: curse
    good_against: [brutes, sieges]
    triggers: [{when: aura, worth_percent: 35, effect: {status: curse, radius: 4.5}}]

skills:
  onset:
    name: Onset
    description: A leap at a foe, which stuns it.
    art: expedition
    effect: {attack_percent: 180, leaps: 6, status: stun}
    cooldown_ticks: 50
    worth_percent: 25
  headlong:
    name: Headlong
    description: A leap into a band of foes, which stuns them all.
    art: expedition
    effect: {attack_percent: 130, leaps: 6, status: stun, radius: 1.5}
    cooldown_ticks: 50
    worth_percent: 30
  arrow_storm:
    name: Arrow storm
    description: Arrows fall far and wide, and slow all whom they hit.
    art: hunt
    effect: {attack_percent: 120, radius: 3, slows: true, ticks: 15}
    cooldown_ticks: 40
    worth_percent: 25
  intercede:
    name: Intercession
    description: Blesses a friend who is being hit.
    art: resurrect
    aim: friend
    reach: 6
    effect: {status: blessed}
    cooldown_ticks: 150
    worth_percent: 30
  falling_star:
    name: Falling star
    description: Strikes the marked ground, after a moment.
    art: fireball
    burns: true
    reach: 8
    warning_ticks: 6
    effect: {attack_percent: 350, damage: fire, radius: 3}
    cooldown_ticks: 100
    worth_percent: 35

statuses:
  frenzy:
    name: Frenzy
    art: fist
    look: {colour: "#ff5444", tints: true, sign: flames}
    ticks: 60
    modifiers: [{figure: attack, percent: 200}]
    triggers: [{when: hit, effect: {heals: 6}}]
  behind_shields:
    name: Behind shields
    art: shield
    look: {colour: "#aae4ff"}
    modifiers:
      - {figure: damage_taken, damage: arrow, percent: 50}
      - {figure: damage_taken, damage: fire, percent: 50}
  pinned:
    name: Pinned
    art: web
    look: {colour: "#d8c89a"}
    harmful: true
    ticks: 12
    flags: [rooted]
  laid_open:
    name: Laid open
    art: target
    look: {colour: "#ff7462"}
    harmful: true
    ticks: 20
    modifiers: [{figure: damage_taken, percent: 140}]
  vanished:
    name: Vanished
    art: hidden
    look: {colour: "#9696aa", tints: true}
    ticks: 25
    flags: [hidden]
  blessed:
    name: Blessed
    art: resurrect
    look: {colour: "#ffe9a0", sign: sparks}
    ticks: 100
    triggers: [{when: death, once: true, effect: {revives_percent: 50}}]
  crusading:
    name: Crusading
    art: expedition
    look: {colour: "#ffe9a0", badge: false}
    modifiers: [{figure: speed, percent: 130}, {figure: courage, percent: 130}, {figure: attack, add: 3}]
