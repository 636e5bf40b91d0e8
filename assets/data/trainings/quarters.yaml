# What the quarters of the peoples teach.
trainings:
  thorn_arrows:
    name: Thorn arrows
    description: Briars spring up where their arrows fall, and hold a whole knot of foes.
    art: spell_snare
    good_against: [swarms, sieges, thieves]
    triggers: [{when: hit, cooldown_ticks: 40, worth_percent: 25, effect: {status: pinned, radius: 2.2}}]
  heartseekers:
    name: Heartseekers
    description: They hunt for the sport of it, and one arrow in four finds the heart, whatever the armour.
    art: target
    good_against: [brutes, armour, fliers]
    character: {likes: {hunt: 15}, likes_bounties: {slay: 20}}
    triggers: [{when: hit, chance_percent: 25, worth_percent: 25, effect: {attack_percent: 250}}]
  minstrels:
    name: Minstrels
    description: They go with other heroes, and their songs quicken and embolden the whole band.
    art: horn
    good_against: [lairs, sieges, shooters]
    character: {callings: [aid], likes: {aid: 15}}
    triggers: [{when: aura, worth_percent: 25, effect: {status: crusading, radius: 6}}]
  glamour:
    name: Glamour
    description: Whoever strikes one falls in love, and turns on its own side, while the elf fades from sight.
    art: charm
    good_against: [brutes, thieves, fliers]
    triggers:
      - {when: hurt, cooldown_ticks: 75, worth_percent: 30, effect: {status: charm}, also: [{status: vanished, ticks: 10}]}

  slingers:
    name: Slingers
    description: They drop their mallets for slings, and keep out of reach.
    art: target
    good_against: [fliers, brutes, afflictions]
    weapon: {attack: 8, reach: 4.5, projectile: arrow, keeps_distance: 3}
    character: {courage: 1.2}
  ankle_biters:
    name: Ankle biters
    description: They rush to every alarm, and trip up whatever they hit.
    art: flee
    good_against: [thieves, sieges, shooters]
    character: {courage: 1.5, likes: {defend: 30}}
    triggers: [{when: hit, chance_percent: 30, worth_percent: 25, effect: {status: stun, ticks: 6}}]
  powder_monkeys:
    name: Powder monkeys
    description: Their pockets are full of powder. One who falls takes the enemy along.
    art: fireball
    good_against: [swarms, sieges, armour]
    character: {courage: 1.6}
    triggers: [{when: death, worth_percent: 35, effect: {attack: 90, damage: fire, radius: 3}}]
  wreckers:
    name: Wreckers
    description: What they can build, they can unbuild. They swarm over lairs unpaid, and pull them apart.
    art: destroy
    good_against: [lairs]
    modifiers: [{figure: siege, percent: 500}]
    character: {callings: [storm], likes: {storm: 10}, likes_bounties: {destroy: 35}}

  boulder_throwers:
    name: Boulder throwers
    description: They hurl rocks, which crush a knot of foes or a lair from afar.
    art: destroy
    good_against: [fliers, lairs, shooters]
    weapon: {attack: 22, reach: 5.5, projectile: boulder, siege_percent: 200}
    triggers: [{when: hit, cooldown_ticks: 20, worth_percent: 15, effect: {attack_percent: 50, radius: 1.6}}]
  earth_shakers:
    name: Earth shakers
    description: Their clubs shake the ground, and knock down every foe close by.
    art: stun
    good_against: [swarms, sieges]
    triggers: [{when: hit, cooldown_ticks: 40, worth_percent: 30, effect: {attack_percent: 60, status: stun, radius: 3}}]
  monster_eaters:
    name: Monster eaters
    description: They go hunting for their dinner, and each kill heals them.
    art: tankard
    good_against: [brutes, swarms, thieves]
    character: {courage: 1.3, likes: {hunt: 30}, likes_bounties: {slay: 25}}
    triggers: [{when: kill, worth_percent: 30, effect: {heals: 70}}]
  walking_walls:
    name: Walking walls
    description: They follow other heroes with a barn door for a shield, which turns arrows and fire from all.
    art: shield
    good_against: [shooters, sieges, armour]
    modifiers: [{figure: defence, add: 4}]
    character: {callings: [aid], likes: {aid: 15}}
    triggers: [{when: aura, worth_percent: 20, effect: {status: behind_shields, radius: 5}}]
