# The heroes whom the shrines hire.
units:
  reeve:
    name: Reeve
    description: Walks the beat between your tills and locks them against thieves. Will not go adventuring.
    art: reeve
    role: hero
    hp: 90
    defence: 2
    speed: 0.36
    sight: 9
    weapon: {attack: 9, reach: 1.2}
    skills: {billhook: 1, lantern: 3, stop_thief: 6}
    hero:
      callings: [beat]
      character:
        courage: 1.3
        greed: 0.8
        likes: {explore: -100, prowl: -100, hunt: -30, loot: -20, defend: 35, gamble: -20}
        likes_bounties: {guard: 25, rally: 25, slay: -60, explore: -500, destroy: -500, fetch: -500}
      names: [Barnaby, Bess, Dorcas, Gudge, Hobb, Jankin, Marjory, Noll, Prudence, Wat]

  beastmaster:
    name: Beastmaster
    description: Scents strays under the fog, far afield, and runs them down with a hound.
    art: beastmaster
    role: hero
    hp: 85
    defence: 1
    speed: 0.4
    sight: 9
    weapon: {attack: 9, reach: 3, projectile: spear, damage: arrow}
    skills: {whistle: 1, thrown_spear: 2, pack: 6}
    hero:
      callings: [track]
      character:
        likes: {bounty: -10, explore: -14, prowl: -20, defend: -14}
        likes_bounties: {slay: 15, destroy: -15, guard: -15}
      names: [Arn, Brock, Eyvor, Hart, Kenna, Lovell, Orsa, Todd, Varg, Ylva]

  monk:
    name: Monk
    description: Scorns gold. Goes on pilgrimage, and gives all that is won to the shrine, even your bounties.
    art: monk
    role: hero
    hp: 105
    defence: 3
    speed: 0.42
    weapon: {attack: 13, damage: holy}
    immune_to: [fear, charm]
    skills: {open_palm: 1, stillness: 3, wheel_of_dawn: 5}
    hero:
      callings: [pilgrimage, tithe]
      character:
        courage: 1.2
        greed: 0.2
        likes: {explore: -10, prowl: -20, hunt: -10, shop: -60, feast: -60, gamble: -100}
        likes_bounties: {slay: 25, destroy: 45, guard: 20, rally: 35}
      names: [Aurel, Cadoc, Elian, Ita, Kenelm, Lucia, Oran, Senan, Sunniva, Tecla]

  witch:
    name: Witch
    description: Goes unseen, turns monsters on each other, and robs the hoards of lairs.
    art: witch
    role: hero
    hp: 60
    speed: 0.38
    sight: 9
    weapon: {attack: 13, reach: 5, projectile: moon_bolt, damage: frost, keeps_distance: 3.5}
    resists: {venom: 40}
    triggers: [{when: calm, ticks: 40, effect: {status: moon_shadow}}]
    skills: {bewitch: 1, waning: 4, moonstruck: 7}
    hero:
      callings: [burgle]
      character:
        courage: 0.9
        likes: {bounty: -15, explore: 6, prowl: -20, hunt: -14, defend: -12}
        likes_bounties: {explore: 10, destroy: -25}
      names: [Annis, Bryony, Circe, Elspeth, Grizel, Isobel, Jennet, Nimue, Selene, Tansy]

  stormcaller:
    name: Stormcaller
    description: Runs to the biggest fight there is, and throws lightning that leaps from foe to foe.
    art: stormcaller
    role: hero
    hp: 60
    speed: 0.42
    sight: 9
    weapon: {attack: 15, reach: 5.5, projectile: lightning_bolt, damage: fire, keeps_distance: 3.5}
    triggers: [{when: hurry, cooldown_ticks: 100, effect: {hastens: true, ticks: 60}}]
    skills: {forked_lightning: 1, thunderclap: 4, great_storm: 7}
    hero:
      callings: [brawl]
      character:
        courage: 1.3
        greed: 0.7
        likes: {bounty: -15, explore: -16, loot: -10, defend: -20}
        likes_bounties: {explore: -25, guard: -15, rally: 15}
      names: [Audra, Bronte, Donar, Eira, Keran, Levina, Perun, Rayko, Taran, Torrin]

  reaper:
    name: Reaper
    description: Finishes the wounded, and brings the purses of the dead home to the crown.
    art: reaper
    role: hero
    hp: 95
    defence: 2
    speed: 0.36
    weapon: {attack: 13, reach: 1}
    resists: {venom: 50}
    immune_to: [fear, poison]
    skills: {last_cut: 1, harvest: 4, dread: 7}
    hero:
      callings: [reap, glean]
      character:
        courage: 1.2
        greed: 0.8
        likes: {explore: -16, prowl: -6, gamble: -20}
        likes_bounties: {slay: 10, explore: -20}
      names: [Ankou, Dolor, Enoch, Lethe, Mara, Morta, Obol, Silas, Tace, Urd]

  hound:
    name: Hound
    description: Runs at a beastmaster's heel, and pulls down what tries to get away.
    art: hound
    role: follower
    hp: 50
    defence: 1
    speed: 0.52
    sight: 8
    weapon: {attack: 6}
