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
    hero:
      character:
        courage: 1.3
        greed: 0.9
        likes: {hunt: 14, prowl: 16, defend: 25, explore: -12}
        likes_bounties: {slay: 10, destroy: 8, explore: -4}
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
    weapon: {attack: 9, reach: 5.5, projectile: arrow, keeps_distance: 3}
    hero:
      character:
        likes: {explore: 14, hunt: 4, prowl: -10}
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
    hero:
      steals: true
      character:
        courage: 0.9
        greed: 1.7
        likes: {loot: 14, defend: -12, explore: -8, prowl: -12}
      names: [Crispin, Dodd, Fitch, Jinx, Kestrel, Lark, Mab, Nib, Odo, Pike, Quill, Rook,
              Sable, Tib, Vesper, Wick]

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
    character: {likes: {defend: 15, bounty: 8, pilfer: -40}}
  lucky:
    name: Lucky
    description: Finds a quarter more in loot and chests.
    character: {luck: 1.25}
  curious:
    name: Curious
    description: Wants to see what lies over the hill.
    character: {likes: {explore: 8}, likes_bounties: {explore: 8}}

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
