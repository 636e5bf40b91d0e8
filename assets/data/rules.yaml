# Time is in ticks, 5 to the second, unless a key says seconds. Distances are in tiles.

terrain:  # pace multiplies walking speed; 0 blocks
  grass: {pace: 1, buildable: true}
  road: {pace: 1.5, buildable: true}
  bridge: {pace: 1.5}
  forest: {pace: 0.6}
  swamp: {pace: 0.5}
  water: {pace: 0}
  rock: {pace: 0}

difficulties:
  easy: {name: Easy, extra_raiders: -1, wave_percent: 75, gold_percent: 125}
  normal: {name: Normal}
  hard: {name: Hard, extra_raiders: 2, wave_percent: 125, gold_percent: 85}

rules:
  walking:
    top_speed: 0.9          # tiles a tick, road and haste included
    stuck_ticks: 150        # trying to walk this long without gaining a tile counts as stuck

  attention:              # ticks between two turns of a unit's AI, unless something rouses it
    busy_ticks: 5
    calm_ticks: 15          # for a villager or a monster with no enemy in sight
    flight_ticks: 2         # in a close chase
    bounties_per_tick: 10   # a hero without an aim weighs this many in a tick, before it chooses

  combat:
    blow_ticks: 5
    recoil_ticks: 2         # a unit stands still this long after a blow
    stance: 0.55            # the least radius of a body that fights, or marches in a band
    least_damage_percent: 25
    projectile_speed: 2.5
    muster_ticks: 150       # the warning before a raid or a wave
    leash: 8                # how far past its roaming a monster gives chase
    grudge_ticks: 25        # how long a monster goes for whoever hurt it or its lair
    hounding_ticks: 8       # ...and for a fleeing hero, after that hero's last blow
    lurking_distance: 7     # how far a stray wanders from the till that it haunts
    quiet_ticks: 150        # blows further apart than this count as a new attack
    alarm_percents: [50, 25]  # of its health, at which a building raises the alarm again
    monster_mend_ticks: 10  # a monster at peace regains 1 HP this often
    recovery_ticks: 500     # one that `recovers` begins this long after it was last hurt
    defence_worth: 0.125    # a point of DEF counts as this share of HP when sizing up a fight
    aid_ticks: 150          # who healed or shielded a fighter this lately shares in what it wins
    heal_below_percent: 80
    aid_distance: 11        # a healer breaks off to reach a friend this near who is under half health
    ambush_distance: 16     # bandits lie in wait no nearer than this to the castle

  taxes:
    share_percent: 20       # the crown's part of what heroes spend and loot
    till_capacity: 600
    threshold: 40           # the least that a collector walks for
    load: 400
    emptying_ticks: 5
    income_ticks: 150       # how often rents and market income reach their tills
    caution: 6              # the crown's carriers flee from a monster this near
    policies:               # their thresholds and cautions can also be chosen one by one
      - {name: Cautious, threshold: 150, caution: 9, description: Few trips and few losses.}
      - {name: Steady, threshold: 40, caution: 6, description: The middle way.}
      - {name: Zealous, threshold: 20, caution: 4, description: 'More gold, sooner, at a risk.'}
    berth: 3                # a collector goes round a monster this far beyond his caution...
    longest_detour: 40      # ...if that adds no more than this to his way
    home_range: 40          # a till is left to the collectors who live this near it
    put_off_ticks: 25       # how soon a till whose way is unsafe is thought of again
    fright_ticks: 150       # carriers shun the place where one of them fled...
    mourning_ticks: 900     # ...or died, and twice as long each time, until it is seen to be clear
    haunting_distance: 10   # ...of monsters, this far round

  loyalty:
    poor_below: 50          # a hero frets while it is idle and poor, or has lost its guild
    warning_ticks: 600
    leaving_ticks: 1200

  fortunes:
    first_seconds: 300
    least_gap_seconds: 180
    most_gap_seconds: 300

  script:                 # what a level's `reveal` shows
    reveal_margin: 5
    reveal_ticks: 150

  threats:
    lookout_distance: 6     # a lookout counts if it is this much nearer to a band than the castle is
    most_lookout_seconds: 60  # the most that all lookouts add to a warning
    home_distance: 30       # what is this near the castle counts towards the town's strength
    forget_ticks: 300       # a raid that has been out of sight this long leaves the list
    call_ticks: 50          # a wave that is called comes this soon
    together_ticks: 150     # waves that follow the next within this time are called with it
    prize_per_minute: 60    # for each minute that a call gains
    most_prize: 300

  townsfolk:
    flee_distance: 6        # for villagers
    hide_ticks: 75          # how long they stay in after a fright
    stroll_distance: 6
    pause_ticks: 40         # the longest pause between two strolls

  works:
    road_terrain: road
    road_price: 4
    road_work: 3
    repair_per_tick: 1
    repair_delay_ticks: 25  # the crew waits this long after the last blow
    put_off_ticks: 300      # ...and this long after a monster was seen by a job, unless it is seen to go
    site_hp_percent: 25
    demolition_percent: 40

  bounties:
    usual: {explore: 50, slay: 100, destroy: 300, guard: 100, rally: 200}
    step: 50
    pittance_percent: 50    # of the usual price; below this a bounty puts heroes off
    forfeit_percent: 50     # of a cancelled bounty, to the heroes who had set out
    arrival: 2              # how near a flag an explorer must come
    company: 6              # explorers this near the first share the reward
    watch_ticks: 450        # a guard bounty is won once it has been guarded this long
    watch_distance: 8       # ...from within this of the building, or of the caravan's road
    least_watch_percent: 25 # ...and shared among those who stood at least this much of the watch
    unwanted_ticks: 600     # after this long with no taker, it is listed as idle gold
    search_pitch: 10        # between the places where heroes look for a monster that is out of sight
    trail_leads: 4          # how many of them lie along the way that it was seen to run
    rally_ticks: 600        # a rally flag pays once it has been held this long...
    rally_radius: 6         # ...from within this of it

  # A keep-away flag takes points off whatever a hero might do inside its ring.
  keep_away:
    usual: 100              # gold, shared at the end among those who heeded it
    least: 50
    ticks: 450
    radius: 9
    margin: 6               # how far beyond the ring a hero withdraws
    points: 100             # these and the next are divided by courage
    per_wound_percent: 1.5
    per_gold: 1.2           # times greed...
    pay_cap: 400            # ...up to this, which outweighs any bounty
    patience: 75            # for waiting outside the ring, to go back in for a bounty

  heralds:
    price: 150
    spell_range: 14
    behind: 6               # how far he keeps behind the foremost heroes
    caution: 3.5            # he runs from an enemy this near

  # Odds are the enemy's might over that of the heroes: above 1, the fight should be lost.
  expeditions:
    least_odds: 1.2         # a bounty is dangerous if it is this bad for a taker alone
    least_distance: 14      # they muster no nearer to the enemy than this...
    muster_percent: 35      # ...and otherwise this far along the way from the castle
    muster_radius: 4
    muster_ticks: 450       # how long they wait for each other
    banners_per_tick: 2     # further expeditions are formed a second or so later
    rested_percent: 80      # a member with less health goes to bed first
    good_odds: 0.85         # they set out as soon as all are ready, if the odds are this good
    ample_odds: 0.4         # ...or once most are, if this good. No more are needed then, and few join
    worst_odds: 1.3         # ...or when the time is up, unless they are worse than this
    even_odds: 0.68         # the odds at which half of all assaults succeed...
    certainty: 4.3          # ...and the power of the odds by which the chance falls away from there
    straggle: 7             # on the march, no one gets farther than this ahead of the last
    promise: 10             # points for staying with it, beside making light of the distance
    lull_points: 15         # a forecast expects that, between aims, a hero's best pastime scores
                            # this much under its liking for it

  finds:
    wagon_seconds: 360      # from its discovery
    wagon_gold: 300
    wagon_reach: 2
    cache_gold: 400
    guardian_toughness: 2   # times the health of its kind
    treasure_gold: 500
    guard_distance: 2.5     # how far from a find its monsters stand

  relief:
    gap_seconds: 300        # a kingdom with no guild is given the gold for one at most this often

  followers:
    heel: 2.5               # how near its summoner a guard keeps
    leash: 8                # it fights what is this near its summoner
    patrol_margin: 2.5      # a building's guards walk round it this far out
    patrol_leash: 10        # ...and fight what comes this near it

  # The pursuits that only some classes have.
  callings:
    study_ticks: 200
    study_experience: 25
    study_gap_ticks: 100
    aid_distance: 3         # how near a cleric keeps to the hero that it follows
    per_fight: 22           # points for following a hero who is fighting, or on the way to it
    mend_per_tick: 2
    per_harm_percent: 0.4
    wall_liking: 15         # added for a damaged wall, and taken off for looking over a sound one
    tapping_ticks: 60
    commune_ticks: 60
    commune_experience: 6
    remains_kept: 30
    scout_distance: 45      # how far from the castle a ranger rides round land that is out of sight
    case_ticks: 75

  shopping:
    customers_kept: 6
    unprompted_distance: 7
    scare_distance: 8       # a monster this near a shop...
    scare_detour: 40        # ...makes it count as this much farther
    drink_below_percent: 50
    revisit_ticks: 150      # between two visits to one shop

  growth:
    traits: 2
    experience_per_level: 40  # leaving level n takes n times this
    top_level: 12
    hp_per_level: 10
    attack_per_level: 1
    sleep_hp_per_tick: 1
    story_length: 10
    graves_kept: 12           # how many of the fallen a temple can still raise

  # A hero gives points to each thing it could do, and does the best.
  judgement:
    think_ticks: 20
    alarm_ticks: 5          # ...and how often, in danger, it asks whether to run
    commitment: 12          # added to whatever it is doing already
    second_thoughts_ticks: 100  # it does not go back to what it dropped, unless done with the new
    recovered_percent: 90   # after a retreat it shuns danger until it has this much health...
    shaken_ticks: 50        # ...and this long has passed
    harmless_odds: 0.15     # ...where odds up to this are no danger
    base: {bounty: 34, hunt: 36, prowl: 28, explore: 30, defend: 54, loot: 42, pilfer: 36,
           shop: 36, feast: 36, sleep: 24, flee: 500, stroll: 1, leave: 400, rescue: 70, study: 46, aid: 44,
           escort: 44, storm: 50, mend: 62, commune: 50, scout: 42, case: 38}
    per_gold: 0.3           # of a bounty
    slight: 50              # the most that a pittance, or a bounty with takers enough, puts it off
    per_loot: 0.15
    reward_cap: 280         # no sum tempts more than this, so none outbids running for one's life
    rivalry: {explore: 1, slay: 0.5, destroy: 0.1, guard: 0.7, rally: 0.1}  # each rival thins the lure so
    at_hand: 300            # for gold underfoot, a shop a few steps off, or the bed it lies in
    level_discount: 0.08    # each level makes gold tempt this much less
    per_tile: 0.35
    danger: 22              # times the square of the odds, divided by courage
    lair_guard_percent: 55  # how much of a lair's full brood a hero expects to meet
    hope_percent: 35        # how far it counts on other heroes, against a lair or a raid
    most_company: 5         # however many go with it, it feels at most this many times as strong
    boss_company: 2.5       # ...times this near a boss, whose blows are shared among many
    boss_radius: 16
    edges: [0.3, 1.6]       # the least and most that resistances and weaknesses make of a band's might
    quarry_radius: 22       # this near the monster that it is paid for, it fights no other unless hit
    reaction_ticks: 8       # before it steps out of a marked attack: times its courage...
    wits_per_level: 0.1     # ...and divided by one and this for each level gained
    intrusion: 10           # a monster this near a building is attacking the town
    castle_urgency: 5       # harm to the castle calls this many times as loud
    lair_radius: 8          # this near a lair that it knows of, it reckons with the whole lair
    battle_radius: 6        # who counts in the odds
    guard_radius: 4         # a foe this near is fought, whatever its aim
    notice_radius: 40       # for monsters to hunt and gold to pick up
    sleep_below_percent: 65
    per_wound_percent: 1.1
    flee_below_percent: 45  # divided by the square root of courage
    flee_odds: 1.7          # times courage
    last_stand_odds: 0.5    # however hurt, it stays while its foes are this much weaker than itself
    safe_distance: 11
    shun_ticks: 200         # how long it avoids what it fled from
    give_up_ticks: 1500     # ...and what it could not reach
    explore_pitch: 8        # the spacing of the places it thinks of exploring
    explore_whim: 14        # tiles by which its own fancy bends the choice among them
    homesickness: 0.5       # to an explorer, a tile from home counts this much of a tile walked
    prowl_spread: 3         # how far apart those who watch one lair stand
    prowl_distance: 8       # how near a lair it goes looking for a fight
    prowl_risk: 0.5         # the share of the odds against the lair that it reckons with there
    picket_percent: 25      # if that is too much, how far towards the lair it keeps watch instead
    prowl_ticks: 40
    feast_ticks: 60
    pilfer_from: 80         # the least in a till that tempts a thief
    pilfer_percent: 25
    pastime_gap_ticks: 600  # between two feasts, or two thefts
