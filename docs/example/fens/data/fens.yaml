# Abilities with no code. Time is in ticks, 5 to the second.
statuses:
  poison:
    name: Poison
    description: Loses health each second. Armour is no help.
    art: skull
    look: {colour: "#96e650", tints: true, sign: sparks}
    harmful: true
    ticks: 40
    stacking: stack
    most_strength: 3
    triggers: [{when: every, ticks: 5, effect: {attack: 2, damage: venom}}]
  dazed:
    name: Dazed
    art: sleep
    look: {colour: "#ffd84e", sign: stars}
    harmful: true
    ticks: 10
    flags: [stunned]

skills:
  shield_bash:
    name: Shield bash
    description: A blow that leaves a foe reeling.
    art: shield
    effect: {attack_percent: 100, status: dazed}
    cooldown_ticks: 50

units:
  warrior:
    skills: {shield_bash: 1}
  fen_rat:
    variant_of: giant_rat
    name: Fen rat
    description: Its bite festers.
    hp: 40
    habit: {prey: anyone}
    immune_to: [poison]
    triggers: [{when: hit, effect: {status: poison}, worth_percent: 30}]
  bloater:
    variant_of: goblin
    name: Bloater
    description: Full of marsh gas. Best killed from afar.
    scale: 1.3
    weak_to: {fire: 50}
    triggers: [{when: death, effect: {attack: 20, damage: fire, radius: 2.5, pushes: 1.5}}]

spells:
  bone_watch:
    name: Bone watch
    description: Two bone guards hold a place for a minute.
    art: bone
    price: 150
    cooldown_ticks: 100
    requires: [barrow_shrine]
    effect: {summons: {unit: bone_guard, count: 2, ticks: 300}}

buildings:
  spring_shrine:
    name: Shrine of the Spring
    description: Heals friends who stand near it.
    art: temple
    size: [5, 4]
    levels: [{price: 400, work: 300, hp: 400}]
    excludes: [barrow_shrine]
    triggers: [{when: aura, effect: {heals: 2, radius: 7}}]
  barrow_shrine:
    name: Shrine of the Barrow
    description: Opens the spell Bone watch, and makes guards hit harder.
    art: crypt
    size: [3, 3]
    levels: [{price: 400, work: 300, hp: 400}]
    modifiers: [{figure: attack, add: 2, of: [followers]}]
