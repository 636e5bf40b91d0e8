# Which sound goes with what; docs/sound.md explains it. A sound is `folder/name` under
# assets/sounds, and plays in the lane that is named as its folder. Keys are `art` names, not ids.

lanes:
  town: {gain: 0.62, at_once: 3, spacing: 0.2, gap: 1.5, alternates: true, patience: 0.7}
  battle: {gain: 0.5, at_once: 4, spacing: 0.11, gap: 0.24, patience: 0.15}
  work: {gain: 0.26, at_once: 1, spacing: 0.55}
  magic: {gain: 0.5, at_once: 2, spacing: 0.3, gap: 1.2, patience: 0.15}
  threats: {gain: 0.8, at_once: 2, gap: 0.8, patience: 0.2}
  spells: {gain: 0.9, at_once: 3, gap: 0.2, anywhere: true}
  news: {gain: 0.7, at_once: 2, spacing: 0.8, gap: 4, patience: 2.5, anywhere: true}
  alarms: {gain: 0.95, at_once: 2, spacing: 0.5, gap: 5, patience: 5, anywhere: true}
  interface: {gain: 0.6, at_once: 4, gap: 0.06}
  realm: {gain: 0.75, at_once: 4, gap: 0.3, patience: 1, anywhere: true}
  answers: {slider: voices, gain: 0.85, at_once: 2, spacing: 1.5, anywhere: true}
  townsfolk: {slider: voices, gain: 0.8, at_once: 2, spacing: 0.4, gap: 1.5, anywhere: true}
  losses: {slider: voices, gain: 0.8, at_once: 3, spacing: 0.25, patience: 12, anywhere: true}
  monsters: {slider: voices, gain: 0.65, at_once: 2, spacing: 0.2, gap: 2, patience: 0.5}
  bosses: {slider: voices, gain: 1, at_once: 1, gap: 2, patience: 5, anywhere: true}
  story: {gain: 0.9, at_once: 3, patience: 10, anywhere: true}
  speech: {slider: voices, gain: 0.9, at_once: 1, interrupts: true, anywhere: true}
  effects_sample: {gain: 0.62, at_once: 3, spacing: 0.35}
  voices_sample: {slider: voices, gain: 0.85, at_once: 2, spacing: 0.9}

rests: {news/alarm: 25, news/sighting: 8, news/hint: 10, town/bounty_refused: 4,
        realm/battle: 3}

events:
  bought: town/potion
  alms_given: town/potion
  lodged: town/bed
  studied: town/pages
  feasted: town/feast
  till_emptied: town/till
  till_robbed: town/pilfer
  gold_stolen: town/pilfer
  attack_marked: threats/slam
  taxes_delivered: town/taxes
  caravan_paid: town/caravan
  recruited: town/recruit
  level_gained: town/level
  built: town/built
  upgraded: town/upgraded
  repaired: town/repaired
  looted: town/chest
  loaded: town/till
  till_locked: town/repaired
  scented: town/find
  tithed: town/till
  caught: town/pilfer
  stake_won: town/chest
  stake_lost: town/pilfer
  ate: town/feast
  sprang_up: town/built
  find_found: town/find
  traveller_set_out: news/march
  traveller_stranded: news/hint
  traveller_attacked: news/alarm
  traveller_arrived: news/reward
  relic_sighted: town/find
  relic_taken: news/discovery
  relic_dropped: town/chest
  relic_delivered: news/reward
  relic_gone: news/setback
  bounty_taken: town/bounty_taken
  bounty_refused: town/bounty_refused
  flag_heeded: town/bounty_taken
  demolished: battle/rubble
  hit: battle/flesh
  potion_drunk: battle/gulp
  rose_again: battle/rattle
  skill_used: battle/swing
  spell_cast: magic/holy
  triggered: magic/shield
  bolt_struck: magic/lightning
  summoned: magic/summon
  ward_spent: magic/shield
  resurrected: magic/holy
  bounty_won: news/reward
  find_won: news/reward
  relief: news/reward
  goal_met: news/triumph
  goal_failed: news/setback
  deadline_near: news/setback
  lair_destroyed: news/razed
  building_fell: news/collapse
  building_attacked: news/alarm
  building_failing: news/alarm
  caravan_attacked: news/alarm
  lair_sighted: news/sighting
  expedition_left: news/march
  expedition_disbanded: news/setback
  hero_left: news/setback
  claim_sighted: news/discovery
  holding_threatened: news/alarm
  holding_overrun: news/setback
  claim_failed: news/setback
  instalment_due: news/herald
  instalment_short: news/alarm
  instalment_paid: interface/pay
  joined: news/triumph
  war_began: alarms/drums
  peace_made: news/herald
  alliance_made: news/triumph
  alliance_ended: news/setback
  seceded: news/setback
  find_lost: news/setback
  researched: news/discovery
  trained: town/level
  guild_outgrown: town/level
  enchanted: magic/summon
  tourney_began: news/herald
  tourney_won: news/triumph
  tourney_off: news/setback
  fair_took: town/feast
  fair_ended: news/reward
  thieves_drawn: news/sighting
  marvel_raised: news/triumph
  charters_offered: news/herald
  charter_taken: news/discovery
  fortune: news/herald
  petitioned: news/herald
  petition_news: news/hint
  gold_laid: news/hint
  strangers_coming: alarms/drums
  hint: news/hint
  scripted: news/hint
  spoke: news/hint  # for a line that has no voice
  goal_set: news/herald
  offered: news/discovery
  gold_forfeited: town/pilfer
  raid_mustering: alarms/horn
  wave_coming: alarms/drums
  threat_scouted: news/sighting
  wave_beaten: news/march

# These have no sound of their own. A death, and a boss's change of tactics, are in its own voice.
unheard: [spell_worked, till_blessed, pelt_taken,
          wave_sighted, died, hero_fell, collector_fell, caravan_fell, boss_fell, tactics_changed, healed,
          skill_learnt, hero_restless, fortune_ended, expedition_formed, bounty_unwanted,
          land_full, site_taken, site_lost, crown_fell, herald_fell, traveller_fell, answered, petition_answered,
          petition_lapsed, edict_ended, charted, look, sound, toll_paid]

purchases: {weapon: town/gear, armour: town/gear, ring: town/gear, lesson: town/lesson}

hits:  # by what is struck
  warrior: battle/mail
  paladin: battle/mail
  dwarf: battle/mail
  reeve: battle/mail
  revenant: battle/mail
  militia: battle/timber
  warden: battle/mail
  renegade: battle/mail
  gnashtooth: battle/mail
  skeleton: battle/bone
  bone_guard: battle/bone
  barrow_king: battle/bone
  slime: battle/slime
  bone_knight: battle/mail
  iron_hog: battle/boiler
  pavisier: battle/timber
  war_totem: battle/timber
  giant_spider: battle/shell
  broodmother: battle/shell
  burrower: battle/shell
  bog_toad: battle/slime
  egg_sac: battle/slime
  wraith: battle/mist
  banshee: battle/mist
  wisp: battle/mist
  pale_abbot: battle/bone
  ice_imp: battle/ice
  ice_guard: battle/ice
  ice_pillar: battle/ice
  rime_jarl: battle/ice
  phylactery: battle/ice
building_hit: battle/wall
work: work/hammer

shots:
  arrow: battle/bow
  bolt: battle/crossbow
  spear: battle/swing
  firebolt: battle/spark
  fireball: battle/spark
  breath: battle/spark
  frostbolt: battle/glint
  holy_bolt: battle/glint
  hex: battle/hex
  moon_bolt: battle/moonbeam
  lightning_bolt: battle/zap
  boulder: battle/boulder
  web: battle/web
  spit: battle/spit
  shard: battle/shard

skills:
  horn: magic/rally
  heart: magic/heal
  heal: magic/heal
  spell_heal: magic/heal
  resurrect: magic/holy
  speed_potion: magic/haste
  fireball: magic/fire
  frost: magic/frost
  wand: magic/shield
  shield: magic/shield
  spell_ward: magic/shield
  armour: magic/shield
  spell_lightning: magic/holy
  bone: magic/summon
  skull: magic/blight
  hammer: magic/quake
  fist: magic/quake
  poison: magic/fumes
  stun: magic/stun
  web: magic/snare
  fear: magic/fear
  charm: magic/charm
  burn: magic/scorch
  hunt: magic/volley
  frozen: magic/freeze
  curse: magic/blight
  spell_wild_hunt: magic/rally
  spell_veil: magic/heal

areas:  # of a trigger, by what its effect does; one that only helps is `triggered`
  damage: {steel: magic/quake, arrow: magic/volley, fire: magic/blast, frost: magic/frost,
           holy: magic/holy, venom: magic/fumes}
  harm: magic/blight
  healing: magic/heal

spells:
  spell_heal: magic/heal
  spell_lightning: magic/lightning
  spell_far_sight: magic/far_sight
  spell_ward: magic/shield
  spell_haste: magic/haste
  spell_sanctuary: magic/shield
  spell_call_to_arms: magic/rally
  spell_hearthfire: magic/fire
  spell_quarry: magic/volley
  spell_snare: magic/snare
  spell_wild_hunt: magic/rally
  spell_sunburst: magic/blast
  spell_daybreak: magic/heal
  spell_golden_hour: magic/holy
  spell_veil: magic/far_sight
  spell_slumber: magic/stun
  spell_lunacy: magic/charm
  spell_tempest: magic/lightning
  spell_gale: magic/haste
  spell_thunderhead: magic/lightning
  spell_rise: magic/summon
  spell_wither: magic/blight
  spell_last_stand: magic/fear

orders:
  build: interface/stake
  upgrade: interface/stake
  raise_wall: interface/stake
  lay_road: interface/spade
  hire: interface/pay
  start_research: interface/pay
  post_bounty: interface/bounty
  raise_bounty: interface/pay
  post_rally: interface/bounty
  plant_keep_away: interface/bounty
  raise_keep_away: interface/pay
  hire_herald: interface/pay

interface:
  button: interface/click
  building: interface/knock
  refusal: interface/refusal
  trumpet: news/trumpet
  effects_sample: town/till
  voices_sample: answers/warrior_ready
  realm_hooves: realm/hooves
  realm_footsteps: realm/footsteps
  realm_turn: realm/turn
  realm_descend: realm/descend
  realm_creature: realm/creature
  realm_horse: realm/horse
  realm_blessing: realm/blessing
  realm_curse: realm/curse
  realm_message: realm/message
  realm_found: realm/found
  realm_power: realm/power
  realm_persuaded: realm/persuaded
  realm_challenge: realm/challenge
  realm_nightfall: realm/nightfall
  realm_dawn: realm/dawn
  realm_battle: realm/battle
  realm_building: interface/stake
  realm_built: town/built
  realm_coins: interface/pay

# The voice of a unit whose art has none.
stand_ins: {hero: warrior, monster: goblin, collector: collector, worker: worker,
            villager: villager, caravan: caravan, follower: warden, herald: herald, traveller: villager}

music:
  gain: 0.9
  crossfade: 3
  playlists:
    menu: [the_gilded_march, candle_and_crown]
    play: [morning_on_the_ford, market_day, the_long_road, mist_on_the_marches, harvest_round]
    realm: [the_white_road, frost_on_the_pines]
    realm_night: [the_queens_watch]
    realm_tunnel: [under_the_ice]
    victory: [laurels]
    defeat: [the_empty_throne]
  played_once: {victory: menu}
  bosses:
    gnashtooth: gnashtooths_drums
    redhand: the_red_hand
    barrow_king: under_the_barrow
    iron_hog: the_iron_hog
    pale_abbot: pale_vespers
    broodmother: eight_legs
    hydra: many_heads
    rime_jarl: the_jarls_oath
  other_bosses: gnashtooths_drums
