units:
  warrior:
    name: Warrior
    description: Seeks fights, and is the first to answer an attack on the town.
    art: warrior
    role: hero
    hp: 90
    defence: 2
    speed: 0.32
    weapon: {attack: 10}
    skills: {cleave: 2, war_cry: 4, second_wind: 7}
    hero:
      character:
        courage: 1.3
        greed: 0.9
        likes: {hunt: 20, prowl: 24, defend: 25, explore: -12}
        likes_bounties: {slay: 10, destroy: 8, explore: -4, rally: 15}
      names: [Aldric, Berthold, Cedric, Dunstan, Edda, Godwin, Hilda, Ingram, Leofric, Maud,
              Osric, Ragna, Sigrid, Thurstan, Ulric, Wystan]

  ranger:
    name: Ranger
    description: Explores unbidden, shoots from afar and keeps out of reach.
    art: ranger
    role: hero
    hp: 60
    speed: 0.38
    sight: 10
    lookout_seconds: 20
    weapon: {attack: 9, reach: 5.5, projectile: arrow, damage: arrow, keeps_distance: 3}
    skills: {aimed_shot: 2, hobble: 4, volley: 7}
    hero:
      callings: [scout]
      character:
        likes: {explore: 14, hunt: 2, prowl: -10, defend: -6}
        likes_bounties: {explore: 20, slay: 4}
      names: [Alys, Bryn, Corin, Elowen, Fenn, Garrick, Hazel, Ivo, Linnet, Merrin, Perrin,
              Rowan, Sorrel, Tamsin, Wren, Yarrow]

  rogue:
    name: Rogue
    description: Follows the money. Cheap to tempt, quick to loot, and not safe near a till.
    art: rogue
    role: hero
    hp: 55
    defence: 1
    speed: 0.4
    sight: 8
    weapon: {attack: 9}
    skills: {backstab: 2, quick_feet: 4, knives: 7}
    hero:
      callings: [pilfer, case]
      character:
        courage: 0.9
        greed: 1.7
        likes: {loot: 14, defend: -12, explore: -8, prowl: -12, hunt: -4}
        likes_bounties: {destroy: -20}
      names: [Crispin, Dodd, Fitch, Jinx, Kestrel, Lark, Mab, Nib, Odo, Pike, Quill, Rook,
              Sable, Tib, Vesper, Wick]

  wizard:
    name: Wizard
    description: Frail, and happiest among books. Burns whole bands from a safe distance.
    art: wizard
    role: hero
    hp: 45
    speed: 0.32
    sight: 9
    weapon: {attack: 14, reach: 6, projectile: firebolt, damage: fire, keeps_distance: 4}
    skills: {fireball: 1, frost: 3, arcane_shell: 6}
    hero:
      callings: [study]
      character:
        courage: 0.8
        likes: {explore: -14, prowl: -16, hunt: -6, loot: -8}
        likes_bounties: {destroy: 8, explore: -10}
      names: [Ambrose, Belisent, Cyprian, Erasmus, Fabian, Gisela, Ignatius, Isaura, Lucan,
              Melisande, Orrin, Quenby, Sabeth, Tancred, Ursula, Zephan]

  cleric:
    name: Cleric
    description: Follows other heroes, and heals and shields them.
    art: cleric
    role: hero
    hp: 60
    defence: 1
    speed: 0.37
    sight: 8
    weapon: {attack: 6, reach: 4.5, projectile: holy_bolt, damage: holy, keeps_distance: 3}
    skills: {heal: 1, shield: 1, prayer: 5}
    hero:
      callings: [aid]
      character:
        greed: 0.8
        likes: {explore: -14, prowl: -20, hunt: -18, loot: -10, defend: -6}
        likes_bounties: {guard: 10, explore: -10, rally: 10}
      names: [Agnes, Anselm, Beatrix, Benet, Clement, Columba, Eudo, Felice, Gervase, Hild, Jocelyn,
              Milburga, Ninian, Osyth, Petroc, Winifred]

  paladin:
    name: Paladin
    description: Guards collectors and caravans, and storms lairs unpaid. What it strikes turns on it.
    art: paladin
    role: hero
    hp: 105
    defence: 3
    speed: 0.36
    weapon: {attack: 11, damage: holy, taunts: true}
    immune_to: [fear]
    skills: {smite: 2, lay_on_hands: 4, aegis: 7}
    hero:
      callings: [escort, storm]
      character:
        courage: 1.3
        greed: 0.6
        likes: {explore: -14, prowl: -8, loot: -14, defend: 12, storm: 10}
        likes_bounties: {guard: 20, destroy: 16, explore: -8, rally: 20}
      names: [Adela, Amaury, Baldwin, Constance, Everard, Galiena, Geraint, Honora, Isolde, Lionel,
              Mahault, Percival, Raymond, Roland, Sibylla, Tristram]

  necromancer:
    name: Necromancer
    description: Sends a bone guard in first, and learns from the dead wherever they lie.
    art: necromancer
    role: hero
    hp: 50
    speed: 0.32
    sight: 8
    weapon: {attack: 9, reach: 5, projectile: hex, damage: venom, keeps_distance: 3.5}
    skills: {raise_guard: 1, drain: 4, raise_host: 6}
    hero:
      callings: [commune]
      character:
        greed: 1.1
        likes: {explore: -12, prowl: -4, defend: -8}
        likes_bounties: {slay: 10, guard: -8}
      names: [Achren, Corvin, Drusilla, Ebon, Grimald, Hecuba, Malkin, Mordant, Morwen, Nyx, Ossian,
              Ravenna, Sexton, Thanet, Vael, Yew]

  dwarf:
    name: Dwarf
    description: Mends walls and helps the crew for nothing. No one breaks a lair faster.
    art: dwarf
    role: hero
    hp: 100
    defence: 3
    speed: 0.3
    weapon: {attack: 9, siege_percent: 250}
    resists: {venom: 50}
    immune_to: [poison, charm, curse]
    skills: {sunder: 2, stoneskin: 4, quake: 7}
    hero:
      callings: [mend, storm]
      character:
        courage: 1.2
        greed: 1.2
        likes: {explore: -18, prowl: -20, hunt: -16, defend: -4}
        likes_bounties: {destroy: 25, guard: 8, explore: -25, slay: -20, rally: 8}
      names: [Bolli, Brokk, Dagna, Durra, Eitri, Frosti, Gudrun, Haki, Ketil, Nyrath, Orm, Runa,
              Skafid, Thekk, Torva, Vigg]

  bone_guard:
    name: Bone guard
    description: Follows the necromancer who raised it, and crumbles with them.
    art: bone_guard
    role: follower
    hp: 55
    defence: 2
    speed: 0.42
    sight: 6
    weapon: {attack: 8}

traits:
  greedy:
    name: Greedy
    description: Gold tempts this hero more than most.
    character: {greed: 1.35}
    excludes: [loyal]
  brave:
    name: Brave
    description: Makes light of danger, and is slow to run.
    character: {courage: 1.25}
    excludes: [timid]
  timid:
    name: Timid
    description: Wants more for danger, and runs early.
    character: {courage: 0.8}
  loyal:
    name: Loyal
    description: Hurries to defend the town, and answers the crown's bounties for less.
    character: {likes: {defend: 15, bounty: 8, pilfer: -40, withdraw: 30}}
  lucky:
    name: Lucky
    description: Finds a quarter more in loot and chests.
    character: {luck: 1.25}
  curious:
    name: Curious
    description: Wants to see what lies over the hill.
    character: {likes: {explore: 8, withdraw: -20}, likes_bounties: {explore: 8}}

items:
  weapon: {name: Weapon, art: weapon, price: 100, limit: 3, tiered: true, attack: 3, appeal: 45}
  armour: {name: Armour, art: armour, price: 100, limit: 3, tiered: true, defence: 2, appeal: 45}
  healing_potion:
    {name: Healing potion, art: healing_potion, price: 100, limit: 3, heals: 40, appeal: 22}
  speed_potion:
    {name: Speed potion, art: speed_potion, price: 200, limit: 2, shop_level: 2, haste_ticks: 60,
     appeal: 10}
  death_ward:
    {name: Death-ward ring, art: ring, price: 500, shop_level: 3, wards_death: true, appeal: 45}
  lesson:
    {name: Lesson, art: lesson, price: 150, limit: 3, tiered: true, taught: true, attack: 1, hp: 15,
     appeal: 36}
