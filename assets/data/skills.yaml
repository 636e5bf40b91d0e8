# A unit tries its skills from the last learnt to the first. Time is in ticks, 5 to the second.
skills:
  cleave:
    name: Cleave
    description: A sweeping blow at every foe close by.
    art: weapon
    effect: {attack_percent: 130, radius: 1.5}
    cooldown_ticks: 30
  war_cry:
    name: War cry
    description: In a fight, makes all friends nearby hit harder.
    art: horn
    aim: self
    effect: {fury: 3, radius: 5, ticks: 50}
    cooldown_ticks: 50
  second_wind:
    name: Second wind
    description: Shrugs off wounds.
    art: heart
    aim: self
    effect: {heals: 40}
    cooldown_ticks: 300

  aimed_shot:
    name: Aimed shot
    description: A shot that finds the weak spot.
    art: target
    effect: {attack_percent: 200}
    cooldown_ticks: 40
  hobble:
    name: Hobbling shot
    description: Slows a foe, to keep it at a distance.
    art: flee
    effect: {attack_percent: 100, slows: true, ticks: 25}
    cooldown_ticks: 40
  volley:
    name: Volley
    description: Arrows fall on a whole knot of foes.
    art: hunt
    effect: {attack_percent: 120, radius: 2}
    cooldown_ticks: 50

  backstab:
    name: Backstab
    description: One vicious thrust.
    art: dagger
    effect: {attack_percent: 250}
    cooldown_ticks: 50
  quick_feet:
    name: Quick feet
    description: A burst of speed, when hurt in a fight.
    art: speed_potion
    aim: self
    effect: {hastens: true, ticks: 25}
    cooldown_ticks: 150
  knives:
    name: Fan of knives
    description: Cuts every foe close by.
    art: slay
    effect: {attack_percent: 140, radius: 2}
    cooldown_ticks: 45

  fireball:
    name: Fireball
    description: Bursts among the enemy.
    art: fireball
    projectile: fireball
    burns: true
    effect: {attack_percent: 130, damage: fire, radius: 2}
    cooldown_ticks: 30
    worth_percent: 25
  frost:
    name: Frost
    description: Chills and slows a knot of foes.
    art: frost
    projectile: frostbolt
    effect: {attack_percent: 70, damage: frost, radius: 2.5, slows: true, ticks: 25}
    cooldown_ticks: 50
    worth_percent: 10
  arcane_shell:
    name: Arcane shell
    description: A shield for the wizard alone.
    art: wand
    aim: self
    effect: {shields: 45, ticks: 100}
    cooldown_ticks: 200
    worth_percent: 10

  heal:
    name: Heal
    description: Heals the worst hurt friend in reach.
    art: heal
    aim: friend
    reach: 6
    effect: {heals: 20}
    cooldown_ticks: 20
    worth_percent: 40
  shield:
    name: Shield
    description: Shields a friend who is being hit.
    art: spell_ward
    aim: friend
    reach: 6
    effect: {shields: 25, ticks: 75}
    cooldown_ticks: 60
    worth_percent: 15
  prayer:
    name: Prayer
    description: Heals a wounded friend, and all who stand near.
    art: spell_heal
    aim: friend
    reach: 6
    effect: {heals: 30, radius: 4}
    cooldown_ticks: 100
    worth_percent: 15

  smite:
    name: Smite
    description: A blow with heaven behind it.
    art: spell_lightning
    effect: {attack_percent: 200, damage: holy}
    cooldown_ticks: 40
  lay_on_hands:
    name: Laying on of hands
    description: Heals a friend close by.
    art: heal
    aim: friend
    reach: 2.5
    effect: {heals: 35}
    cooldown_ticks: 200
  aegis:
    name: Aegis
    description: Shields every friend close by.
    art: shield
    aim: self
    effect: {shields: 25, radius: 3.5, ticks: 75}
    cooldown_ticks: 200
    worth_percent: 10

  raise_guard:
    name: Bone guard
    description: Raises a guard, which follows its summoner and fights in front.
    art: bone
    aim: self
    summons: {unit: bone_guard}
    cooldown_ticks: 150
    worth_percent: 0
  drain:
    name: Drain life
    description: Takes a foe's life for its own.
    art: skull
    effect: {attack_percent: 160, drains_percent: 100}
    projectile: hex
    cooldown_ticks: 45
    worth_percent: 10
  raise_host:
    name: Bone host
    description: Keeps up to three guards.
    art: bone
    aim: self
    summons: {unit: bone_guard, most: 3}
    cooldown_ticks: 150
    worth_percent: 0

  sunder:
    name: Sunder
    description: A blow that splits stone.
    art: hammer
    effect: {attack_percent: 180}
    cooldown_ticks: 40
  stoneskin:
    name: Stoneskin
    description: Blows glance off for a while.
    art: armour
    aim: self
    effect: {shields: 35, ticks: 100}
    cooldown_ticks: 200
  quake:
    name: Quake
    description: Staggers every foe close by.
    art: fist
    effect: {attack_percent: 110, radius: 2.5, slows: true, ticks: 20}
    cooldown_ticks: 60

  # For a monster's `phases`, in a mod or a level
  whirlwind:
    name: Whirlwind
    description: Hews at everyone close by.
    art: slay
    effect: {attack_percent: 100, radius: 2}
    cooldown_ticks: 15
    worth_percent: 15
  raise_dead:
    name: Raise the dead
    description: Keeps four skeletons about it.
    art: bone
    aim: self
    summons: {unit: skeleton, most: 4}
    cooldown_ticks: 60
    worth_percent: 10
