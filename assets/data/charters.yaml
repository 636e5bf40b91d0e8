# yaml-language-server: $schema=../../maps/schemas/data.json
charters:
  # Where gold lies, and who carries it
  road_tolls:
    name: Road tolls
    art: mule
    gain: Every caravan's trip pays double.
    price: Word gets round. Bandits lie in wait by the road every two and a half minutes.
    needs: [trading_post]
    modifiers: [{figure: trade_pay, percent: 200}]
    brings: {fortune: toll_bandits, first_seconds: 240, every_seconds: 150}
    suits: {any: -1, trade: 5, saving: 2, late: 1}
  armed_collectors:
    name: Armed collectors
    art: dagger
    gain: Collectors wear mail and carry cudgels. Whatever lays a hand on one is knocked senseless.
    price: They keep a tenth of every load, and no one cares to count it again.
    modifiers:
      - {figure: hp, add: 120, of: [collector]}
      - {figure: defence, add: 4, of: [collector]}
    of: [collector]
    triggers: [{when: hurt, cooldown_ticks: 10, effect: {attack: 30, radius: 2.5, status: stun}}]
    takings_percent: 90
    suits: {wide_land: 2, siege: 1, saving: -1}
  counting_houses:
    name: Counting houses
    art: ledger
    gain: Tills hold three times as much, and gold left lying in one grows by a fifth each minute.
    price: Cutpurses come to admire it every three minutes.
    modifiers: [{figure: till_capacity, percent: 300}]
    interest_percent: 20
    brings: {fortune: till_thieves, first_seconds: 200, every_seconds: 180}
    suits: {any: -1, saving: 3}
  post_riders:
    name: Post riders
    art: speed_potion
    gain: Collectors and workers go at twice the pace, and outrun nearly anything.
    price: A collector carries only 150 gold at a time.
    excludes: [bullion_carts]
    modifiers:
      - {figure: speed, percent: 200, of: [collector, worker]}
      - {figure: load, percent: 37.5}
    suits: {any: 1, wide_land: 1, building: 1, late: -2}
  bullion_carts:
    name: Bullion carts
    art: chest
    gain: Tills and collectors hold three times as much, and each load is worth a quarter more.
    price: The carts crawl, and cannot outrun anything at all.
    modifiers:
      - {figure: load, percent: 300}
      - {figure: till_capacity, percent: 300}
      - {figure: speed, percent: 55, of: [collector]}
    takings_percent: 125
    suits: {any: 1, saving: 3, siege: -2, wide_land: -1}
  usurers_loan:
    name: The usurer's loan
    art: sack
    gain: 2,000 gold, now.
    price: 180 gold a minute, for ever. He is in excellent health.
    gift: 2000
    upkeep: {gold: 180}
    suits: {any: 1, haste: 3, siege: 1, late: 1, saving: -4}
  thin_coin:
    name: Thin coin
    art: coin
    gain: The mint makes four coins of every three that come home.
    price: Heroes bite them. Gold tempts them half as much, and recruits cost half as much again.
    takings_percent: 133
    modifiers:
      - {figure: greed, percent: 50, of: [heroes]}
      - {figure: price, percent: 150, of: [heroes]}
    suits: {saving: 4, siege: 3, building: 2, assault: -1, boss: -2}
  free_town:
    name: Free town
    art: bed
    gain: Houses cost half as much, and pay four times the rent.
    price: Free folk will not live behind walls. You may build no wall, gate or tower.
    needs: [house]
    forbids: [wall, gate, tower]
    modifiers:
      - {figure: price, percent: 50, of: [house]}
      - {figure: income, percent: 400, of: [house]}
    suits: {any: 1, saving: 2, siege: -5}
  sumptuary_law:
    name: Sumptuary law
    art: scales
    gain: The crown takes half of all that heroes find and spend.
    price: They are left with little for gear, and feel no call to defend such a town.
    excludes: [free_lances]
    modifiers: [{figure: tax_share, add: 30}]
    character: {likes: {defend: -25}}
    suits: {any: 1, saving: 3, late: 1, siege: -3, boss: -1}
  letters_of_marque:
    name: Letters of marque
    art: hood
    gain: Heroes find half as much gold again, and you have your share of it.
    price: Every one of them now thinks of your tills as prizes.
    character: {luck: 1.5, callings: [pilfer], likes: {pilfer: 8, loot: 10}}
    suits: {any: 1, assault: 2, boss: 1, saving: -1}

  marcher_lords:
    name: Marcher lords
    art: holding
    gain: Holdings earn twice as much, and cost half as much to claim.
    price: The raids that they draw are twice as strong.
    needs: [holdings]
    excludes: [kings_peace, staple_town]
    modifiers:
      - {figure: income, percent: 200, of: [holdings]}
      - {figure: price, percent: 50, of: [holdings]}
      - {figure: raids, percent: 200, of: [holdings]}
    suits: {any: 2, saving: 2, late: 1, siege: -3}
  kings_peace:
    name: The king's peace
    art: rally
    gain: Holdings draw no raids.
    price: Peace is bought. Holdings earn a third less.
    needs: [holdings]
    modifiers:
      - {figure: raids, percent: 0, of: [holdings]}
      - {figure: income, percent: 67, of: [holdings]}
    suits: {any: 1, siege: 2, wide_land: 1}
  staple_town:
    name: Staple town
    art: shop
    gain: All trade must pass through your markets, which earn half as much again.
    price: The country withers. Holdings earn half as much, and caravans are paid half.
    needs: [market, holdings]
    modifiers:
      - {figure: income, percent: 150, of: [market]}
      - {figure: income, percent: 50, of: [holdings]}
      - {figure: trade_pay, percent: 50}
    suits: {siege: 3, trade: -3, late: -1}

  # Who the heroes are
  free_lances:
    name: Free lances
    art: recruit
    gain: Heroes come for nothing.
    price: They pay no tax on what they find or spend.
    modifiers:
      - {figure: price, percent: 0, of: [heroes]}
      - {figure: tax_share, percent: 0}
    suits: {any: 1, haste: 3, siege: 2, late: -4, saving: -3}
  champions:
    name: Champions
    art: level_up
    gain: Recruits arrive three levels higher, and every hero learns twice as fast.
    price: They will not share a roof. Each guild has two places fewer.
    excludes: [the_levy]
    modifiers:
      - {figure: places, add: -2}
      - {figure: recruit_level, add: 3}
      - {figure: experience, percent: 200, of: [heroes]}
    suits: {any: -1, boss: 1, siege: -2, late: 2}
  the_levy:
    name: The levy
    art: horn
    gain: Each guild has two more places.
    price: They are ploughboys, and stay so. Heroes learn at a quarter of the pace.
    modifiers:
      - {figure: places, add: 2}
      - {figure: experience, percent: 25, of: [heroes]}
    suits: {any: 2, siege: 2, haste: 1, late: 1, boss: -1}
  outriders:
    name: Outriders
    art: explore
    gain: Heroes travel half as fast again, and see farther.
    price: They leave the heavy kit at home, and have a quarter less health.
    modifiers:
      - {figure: speed, percent: 150, of: [heroes]}
      - {figure: sight, add: 3, of: [heroes]}
      - {figure: hp, percent: 75, of: [heroes]}
    suits: {wide_land: 2, haste: 2, siege: -2, boss: -2}
  royal_kennels:
    name: Royal kennels
    art: bone
    gain: Every hero has a hound at heel, and is given another if it falls.
    price: Hounds eat. Each hero costs 15 gold a minute.
    of: [heroes]
    triggers: [{when: every, ticks: 200, worth_percent: 0, effect: {summons: {unit: hound}}}]
    upkeep: {gold: 15, per: [heroes]}
    suits: {any: 3, siege: 1, saving: -2}
  field_surgeons:
    name: Field surgeons
    art: heart
    gain: A hero who has been out of a fight for ten seconds mends on the spot.
    price: The surgeons suffer no rivals. You may build no clerics' guild or tavern.
    forbids: [cleric_guild, tavern]
    of: [heroes]
    triggers: [{when: calm, ticks: 50, effect: {heals: 5}}]
    suits: {any: 1, assault: 2, wide_land: 2, boss: -2}

  # What they will do
  kings_shilling:
    name: The king's shilling
    art: pledge
    gain: Heroes answer your bounties for next to nothing, and hurry to defend the town.
    price: They draw wages of 12 gold a minute each.
    excludes: [head_money]
    character: {likes: {bounty: 45, defend: 20}}
    upkeep: {gold: 12, per: [heroes]}
    suits: {assault: 2, boss: 2, haste: 1, saving: -3}
  head_money:
    name: Head money
    art: skull
    gain: The shires pay a hero 30 gold for each kill, so heroes hunt unbidden and grow rich.
    price: With such easy money about, your bounties must be far richer to be noticed.
    character: {likes: {hunt: 22, prowl: 12, bounty: -25}}
    of: [heroes]
    triggers: [{when: kill, worth_percent: 0, effect: {gold: 30}}]
    suits: {any: 1, siege: 3, assault: -1, boss: -1, haste: -2}
  right_of_sack:
    name: Right of sack
    art: destroy
    gain: Heroes storm lairs unpaid, and do double damage to them.
    price: They have better things to do than defend your town.
    excludes: [home_guard]
    modifiers: [{figure: siege, percent: 200, of: [heroes]}]
    character: {callings: [storm], likes: {storm: 12, defend: -45}}
    suits: {any: -1, assault: 4, haste: 1, siege: -5}
  home_guard:
    name: Home guard
    art: guard
    gain: Every hero escorts your carriers and mends your buildings unpaid.
    price: They grow fond of home. None will explore or storm a lair without a rich bounty.
    character:
      callings: [escort, mend]
      likes: {escort: 10, defend: 15, explore: -40, storm: -40}
      likes_bounties: {explore: -25, destroy: -25}
    suits: {siege: 3, trade: 3, saving: 1, assault: -3, boss: -1}
  cult_of_the_fallen:
    name: Cult of the fallen
    art: resurrect
    gain: A temple costs half as much, and raises the dead for nothing.
    price: Heroes know it. They make light of any odds, and seldom run.
    needs: [temple]
    modifiers:
      - {figure: resurrection_price, percent: 0}
      - {figure: price, percent: 50, of: [temple]}
    character: {courage: 2}
    suits: {boss: 2, siege: 1, late: 1}
  blood_oath:
    name: Blood oath
    art: fist
    gain: When a hero falls, all friends nearby are healed and fight in a fury.
    price: The oath is to stay dead. You may build no temple.
    forbids: [temple]
    of: [heroes]
    triggers: [{when: death, effect: {radius: 9, heals: 90, fury: 8, ticks: 150}}]
    suits: {any: 1, boss: 2, siege: 1}
  dirty_war:
    name: Dirty war
    art: poison
    gain: Every hero's blade and arrow is poisoned, and poison cares nothing for armour.
    price: No one will buy your cheese. Markets earn a third less.
    needs: [market]
    of: [heroes]
    triggers: [{when: hit, worth_percent: 15, effect: {status: poison}}]
    modifiers: [{figure: income, percent: 67, of: [market]}]
    suits: {boss: 1, siege: 1, late: 2, saving: -4}

  # The town
  timber_and_thatch:
    name: Timber and thatch
    art: hammer
    gain: Buildings and their upgrades cost a third less.
    price: They have half the health, the castle too, and burn very well.
    excludes: [statute_of_stone]
    modifiers:
      - {figure: price, percent: 67, of: [buildings]}
      - {figure: hp, percent: 50, of: [buildings]}
      - {figure: damage_taken, damage: fire, percent: 200, of: [buildings]}
    suits: {any: 3, building: 3, haste: 1, siege: -5, late: -1}
  statute_of_stone:
    name: Statute of stone
    art: shield
    gain: Buildings and walls have three times the health, and shrug off small blows.
    price: Buildings and their upgrades cost a quarter more.
    modifiers:
      - {figure: hp, percent: 300, of: [buildings]}
      - {figure: defence, add: 3, of: [buildings]}
      - {figure: price, percent: 125, of: [buildings]}
    suits: {any: -2, siege: 5, late: 1, building: -2}
  hue_and_cry:
    name: Hue and cry
    art: warning
    gain: Any building that is attacked answers with slates and boiling soup.
    price: Drill takes up market day. A seventh of each load goes on it.
    of: [buildings]
    triggers: [{when: hurt, cooldown_ticks: 15, effect: {attack: 16, radius: 5}}]
    takings_percent: 86
    suits: {any: -1, siege: 5}
  marcher_towers:
    name: Marcher towers
    art: target
    gain: Towers shoot three tiles farther and twice as hard, and slow what they hit.
    price: Each has a garrison to feed, at 15 gold a minute.
    needs: [tower]
    modifiers:
      - {figure: reach, add: 3, of: [tower]}
      - {figure: attack, percent: 200, of: [tower]}
    of: [tower]
    triggers: [{when: hit, effect: {slows: true, ticks: 15}}]
    upkeep: {gold: 15, per: [tower]}
    suits: {siege: 4, trade: 1}
  bought_peace:
    name: Bought peace
    art: scales
    gain: Every lair is talked out of its next two raids.
    price: The envoys cost 40 gold a minute, and the raids come back as large as if none were missed.
    skips_raids: 2
    upkeep: {gold: 40}
    suits: {any: 1, assault: 1, saving: 1, building: 1, late: -1}
  royal_survey:
    name: Royal survey
    art: search
    gain: Every lair in the land is marked on your map at once.
    price: The surveyors were followed home. A war band will be here in four minutes.
    reveals_lairs: true
    brings: {fortune: followed_home, first_seconds: 210}
    suits: {any: -1, assault: 2, haste: 2, wide_land: 2, late: -3}

  # Magic and learning
  court_magus:
    name: Court magus
    art: wand
    gain: Your spells cost a third as much.
    price: He is a jealous man. You may build no wizards' guild or library.
    needs: [spells]
    forbids: [wizard_guild, library]
    modifiers: [{figure: price, percent: 33, of: [spells]}]
    suits: {any: 1, boss: 2, siege: 2}
  long_arm:
    name: The long arm
    art: spell_far_sight
    gain: You can cast spells anywhere in the land.
    price: They cost half as much again.
    needs: [spells]
    modifiers:
      - {figure: spell_range, add: 512}
      - {figure: price, percent: 150, of: [spells]}
    suits: {boss: 2, assault: 1, wide_land: 1, late: 1, siege: -3}
  cold_iron:
    name: Cold iron
    art: armour
    gain: Heroes go hung with charms and horseshoes, and take a quarter less damage from everything.
    price: No magic works near so much iron. You may cast no spells.
    needs: [spells]
    forbids: [spells]
    modifiers: [{figure: damage_taken, percent: 75, of: [heroes]}]
    suits: {any: 2, assault: 1, boss: -5}
  royal_society:
    name: Royal society
    art: research
    gain: Research costs a fifth as much, and every hero studies between adventures.
    price: They have read what can go wrong, and want more for any danger.
    needs: [library]
    modifiers: [{figure: price, percent: 20, of: [research]}]
    character: {callings: [study], courage: 0.75}
    suits: {any: 1, late: 2, haste: -3}

fortunes:
  toll_bandits:
    name: Toll takers
    text: Bandits have set up a toll of their own on your road.
    art: ambush
    weight: 0
    forces: {bandit: 4}
  till_thieves:
    name: Cutpurses
    text: Cutpurses have heard what lies in your tills.
    art: hood
    weight: 0
    forces: {cutpurse: 3}
  followed_home:
    name: Followed home
    text: The surveyors' footprints have led a war band to your town.
    art: horn
    weight: 0
    forces: {goblin: 5, goblin_archer: 3, orc_brute: 1}
