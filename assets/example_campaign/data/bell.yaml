# yaml-language-server: $schema=../schemas/data.json
# Those who speak in more than one mission. guide/reference/stock.md lists the portraits and voices.
characters:
  pell: {name: Pell, title: Your chancellor, portrait: chancellor, voice: collector}
  odda: {name: Odda, title: Reeve of Sedge, portrait: reeve, voice: villager}
  grub: {name: Grub, title: A troll of business, portrait: troll, voice: troll}
  tansy: {name: Tansy, title: The bride, portrait: bride, voice: villager}

# A relic goes into a chest by the chest's property `relics`, in Tiled.
relics:
  ferry_lantern:
    name: the Ferryman's Lantern
    description: It has never gone out, and its bearer is hard to put out too.
    modifiers: [{figure: defence, add: 3}, {figure: hp, add: 20}]
  sedge_bell:
    name: the Bell of Sedge
    description: Too heavy to run with, and too loud to hide.
    modifiers: [{figure: speed, percent: 80}]

skills:
  belly_flop:
    name: Belly flop
    description: Lands, with a clang, on whoever has not moved.
    art: fist
    effect: {attack: 26, radius: 2.5, pushes: 2}
    reach: 5
    warning_ticks: 15
    cooldown_ticks: 75

units:
  bride:
    variant_of: traveller
    name: Bride
    description: She will not be hurried in those shoes.
    art: bride
    hp: 160
    speed: 0.09
  gulper:
    variant_of: bog_toad
    name: Giant toad
    boss: Gulper
    description: He swallowed the chapel's bell, and now tolls when he hops.
    music: the_bell_eater  # music/the_bell_eater.ogg
    scale: 2.2
    radius: 0.9
    hp: 2400
    weapon: {attack: 12}
    skills: {belly_flop: 1}
    habit: {loot: 500, experience: 400, roams: 2}
    phases:
      - below_percent: 50
        text: Gulper tolls, and his congregation comes out of the reeds.
        summons: [bog_toad, bog_toad]
