# The skills of the heroes of the faiths and of the peoples. Time is in ticks, 5 to the second.
skills:
  billhook:
    name: Billhook
    description: Hooks a foe by the collar, and holds it where it is.
    art: web
    effect: {attack_percent: 130, status: collared}
    cooldown_ticks: 35
    worth_percent: 10
  lantern:
    name: Lantern
    description: Shows the foes close by, even those that hide, and lays them open to every blow.
    art: search
    effect: {attack_percent: 100}
    also: [{status: exposed, radius: 5}]
    cooldown_ticks: 30
  stop_thief:
    name: Stop, thief!
    description: When set upon, brings every friend nearby running.
    art: horn
    aim: self
    effect: {hastens: true, radius: 10, ticks: 40}
    cooldown_ticks: 150

  whistle:
    name: Hound
    description: Calls a hound, which follows its master and fights in front.
    art: horn
    aim: self
    summons: {unit: hound}
    cooldown_ticks: 200
    worth_percent: 0
  thrown_spear:
    name: Thrown spear
    description: Goes deep into a bare hide, and lames.
    art: target
    effect: {attack_percent: 180, slows: true, ticks: 20}
    cooldown_ticks: 30
    worth_percent: 15
  pack:
    name: Pack
    description: Keeps two hounds.
    art: horn
    aim: self
    summons: {unit: hound, most: 2}
    cooldown_ticks: 200
    worth_percent: 0

  open_palm:
    name: Open palm
    description: Throws a foe back, senseless.
    art: stun
    effect: {attack_percent: 140, pushes: 2, status: stun}
    cooldown_ticks: 45
    worth_percent: 10
  stillness:
    name: Stillness
    description: Breathes out wounds, poison and curses.
    art: heart
    aim: self
    effect: {heals: 35, cleanses: true}
    cooldown_ticks: 150
  wheel_of_dawn:
    name: Wheel of dawn
    description: The staff whirls, and burns every foe close by.
    art: spell_heal
    effect: {attack_percent: 160, radius: 2}
    cooldown_ticks: 35
    worth_percent: 15

  bewitch:
    name: Bewitch
    description: Turns a foe on its own side.
    art: charm
    effect: {status: charm, ticks: 50}
    cooldown_ticks: 35
    worth_percent: 30
  waning:
    name: Waning
    description: Halves the strength of a knot of foes.
    art: curse
    effect: {attack_percent: 80, radius: 2, status: curse}
    cooldown_ticks: 70
    worth_percent: 10
  moonstruck:
    name: Moonstruck
    description: Turns a whole knot of foes on each other.
    art: charm
    effect: {status: charm, radius: 2}
    cooldown_ticks: 150
    worth_percent: 10

  forked_lightning:
    name: Forked lightning
    description: Leaps from foe to foe, however they spread out.
    art: spell_lightning
    effect: {attack_percent: 90, chains: 3}
    cooldown_ticks: 15
    worth_percent: 30
  thunderclap:
    name: Thunderclap
    description: Throws a knot of foes back.
    art: fist
    effect: {attack_percent: 80, radius: 2, pushes: 3}
    cooldown_ticks: 70
  great_storm:
    name: Great storm
    description: Lightning that runs through a whole crowd.
    art: spell_lightning
    effect: {attack_percent: 120, chains: 8}
    cooldown_ticks: 75
    worth_percent: 15

  last_cut:
    name: Last cut
    description: Kills a badly wounded foe outright, unless it is a boss or turns steel.
    art: skull
    effect: {attack_percent: 100, finishes_percent: 45}
    cooldown_ticks: 15
    worth_percent: 20
  harvest:
    name: Harvest
    description: A wide sweep, which feeds the reaper.
    art: slay
    effect: {attack_percent: 110, radius: 2, drains_percent: 40}
    cooldown_ticks: 45
    worth_percent: 10
  dread:
    name: Dread
    description: Every foe close by runs in terror.
    art: fear
    effect: {attack_percent: 100, radius: 2.5, status: fear}
    cooldown_ticks: 120

  twin_shot:
    name: Trick shot
    description: One arrow, two foes.
    art: hunt
    effect: {attack_percent: 110, chains: 1}
    cooldown_ticks: 25
    worth_percent: 10
  pinning_shot:
    name: Pinning shot
    description: Nails a foe to the spot.
    art: web
    effect: {attack_percent: 130, status: collared}
    cooldown_ticks: 50
  masterstroke:
    name: Masterstroke
    description: A shot to be talked about.
    art: target
    effect: {attack_percent: 300}
    cooldown_ticks: 60

  kneecap:
    name: Kneecap
    description: A mallet, at just the wrong height.
    art: hammer
    effect: {attack_percent: 150, slows: true, ticks: 20}
    cooldown_ticks: 40
  firecracker:
    name: Firecracker
    description: A small bang among a knot of foes.
    art: fireball
    burns: true
    effect: {attack_percent: 150, damage: fire, radius: 1.5}
    cooldown_ticks: 40
    worth_percent: 10

  swat:
    name: Swat
    description: Sends every foe close by flying.
    art: fist
    effect: {attack_percent: 90, radius: 2, pushes: 1.5}
    cooldown_ticks: 40
    worth_percent: 15
  stamp:
    name: Stamp
    description: The ground shakes, and foes fall senseless.
    art: stun
    effect: {attack_percent: 60, radius: 3, status: stun}
    cooldown_ticks: 100

statuses:
  collared:
    name: Held
    description: Cannot move.
    art: web
    look: {colour: "#c8a064"}
    harmful: true
    ticks: 20
    flags: [rooted]
  exposed:
    name: Exposed
    description: Stands in a lantern's light, and takes more from every blow.
    art: search
    look: {colour: "#ffe9a0", badge: false, tints: true}
    harmful: true
    ticks: 25
    replaces: [unseen]
    modifiers: [{figure: damage_taken, percent: 120}]
  moon_shadow:
    name: Moon's shadow
    description: No foe sees her until she strikes or is hurt.
    art: hidden
    flags: [hidden]
    ends_on: [hit, hurt]
