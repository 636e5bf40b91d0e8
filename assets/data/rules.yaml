# yaml-language-server: $schema=../../maps/schemas/data.json
terrain:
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
    top_speed: 0.9
    stuck_ticks: 150

  attention:
    busy_ticks: 5
    calm_ticks: 15
    flight_ticks: 2
    bounties_per_tick: 10

  combat:
    blow_ticks: 5
    recoil_ticks: 2
    stance: 0.55
    least_damage_percent: 25
    projectile_speed: 2.5
    muster_ticks: 150
    leash: 8
    grudge_ticks: 25
    hounding_ticks: 8
    lurking_distance: 7
    quiet_ticks: 150
    alarm_percents: [50, 25]
    monster_mend_ticks: 10
    recovery_ticks: 500
    defence_worth: 0.125
    aid_ticks: 150
    heal_below_percent: 80
    aid_distance: 11
    ambush_distance: 16

  taxes:
    share_percent: 20
    till_capacity: 600
    threshold: 40
    load: 400
    emptying_ticks: 5
    income_ticks: 150
    caution: 6
    policies:
      - {name: Cautious, threshold: 150, caution: 9, description: Few trips and few losses.}
      - {name: Steady, threshold: 40, caution: 6, description: The middle way.}
      - {name: Zealous, threshold: 20, caution: 4, description: 'More gold, sooner, at a risk.'}
    berth: 3
    longest_detour: 40
    home_range: 40
    put_off_ticks: 25
    fright_ticks: 150
    mourning_ticks: 900
    haunting_distance: 10

  loyalty:
    poor_below: 50
    warning_ticks: 600
    leaving_ticks: 1200

  fortunes:
    first_seconds: 300
    least_gap_seconds: 180
    most_gap_seconds: 300

  script:
    reveal_margin: 5
    reveal_ticks: 150
    scatter_gap: 8
    home_bank: 8
    answer_ticks: 50

  claims:
    clear_distance: 8
    look_ticks: 50

  debts:
    warning_seconds: 60
    last_call_seconds: 20

  threats:
    lookout_distance: 6
    most_lookout_seconds: 60
    home_distance: 30
    forget_ticks: 300
    call_ticks: 50
    together_ticks: 150
    prize_per_minute: 60
    most_prize: 300

  townsfolk:
    flee_distance: 6
    hide_ticks: 75
    stroll_distance: 6
    pause_ticks: 40

  works:
    road_terrain: road
    road_price: 4
    road_work: 3
    repair_per_tick: 1
    repair_delay_ticks: 25
    put_off_ticks: 300
    site_hp_percent: 25
    demolition_percent: 40
    guild_growth: 1.3

  bounties:
    usual: {explore: 50, slay: 100, destroy: 300, guard: 100, rally: 200, fetch: 100}
    step: 50
    pittance_percent: 50
    forfeit_percent: 50
    arrival: 2
    company: 6
    watch_ticks: 450
    watch_distance: 8
    least_watch_percent: 25
    unwanted_ticks: 600
    search_pitch: 10
    trail_leads: 4
    rally_ticks: 600
    rally_radius: 6

  keep_away:
    usual: 100
    least: 50
    ticks: 450
    radius: 9
    margin: 6
    points: 100
    per_wound_percent: 1.5
    per_gold: 1.2
    pay_cap: 400  # outweighs any bounty
    patience: 75

  heralds:
    price: 150
    spell_range: 14
    behind: 6
    caution: 3.5
    lie_low_seconds: 20

  travellers:
    wariness: 7
    caution: 3
    patience_ticks: 150
    promise: 60

  expeditions:
    least_odds: 1.2
    least_distance: 14
    muster_percent: 35
    muster_radius: 4
    muster_ticks: 450
    banners_per_tick: 2
    rested_percent: 80
    good_odds: 0.85
    ample_odds: 0.4
    worst_odds: 1.3
    even_odds: 0.68
    certainty: 4.3
    straggle: 7
    promise: 10
    lull_points: 15

  finds:
    wagon_seconds: 360
    wagon_gold: 300
    wagon_reach: 2
    cache_gold: 400
    guardian_toughness: 2
    treasure_gold: 500
    guard_distance: 2.5

  relief:
    gap_seconds: 300

  followers:
    heel: 2.5
    leash: 8
    patrol_margin: 2.5
    patrol_leash: 10

  callings:
    study_ticks: 200
    study_experience: 25
    study_gap_ticks: 100
    aid_distance: 3
    per_fight: 22
    mend_per_tick: 2
    per_harm_percent: 0.4
    wall_liking: 15
    tapping_ticks: 60
    commune_ticks: 60
    commune_experience: 6
    remains_kept: 30
    scout_distance: 45
    case_ticks: 75

  shopping:
    customers_kept: 6
    unprompted_distance: 7
    scare_distance: 8
    scare_detour: 40
    drink_below_percent: 50
    revisit_ticks: 150

  growth:
    traits: 2
    experience_per_level: 28
    top_level: 12
    hp_per_level: 10
    attack_per_level: 1
    sleep_hp_per_tick: 1
    story_length: 10
    graves_kept: 12

  judgement:
    think_ticks: 20
    alarm_ticks: 5
    commitment: 12
    second_thoughts_ticks: 100
    recovered_percent: 90
    shaken_ticks: 50
    harmless_odds: 0.15
    base: {bounty: 34, hunt: 36, prowl: 28, explore: 30, defend: 54, loot: 42, pilfer: 36,
           shop: 36, feast: 36, sleep: 24, flee: 500, stroll: 1, leave: 400, rescue: 70, study: 46, aid: 44,
           escort: 44, storm: 50, mend: 62, commune: 50, scout: 42, case: 38,
           bank: 40, eat: 130, gamble: 38, beat: 44, track: 50, pilgrimage: 52, tithe: 44,
           burgle: 70, brawl: 62, reap: 52, glean: 54, revel: 44, toil: 72, haul: 56}
    per_gold: 0.3
    slight: 50
    per_loot: 0.3
    reward_cap: 280  # so that no sum outbids running for one's life
    rivalry: {explore: 1, slay: 0.5, destroy: 0.1, guard: 0.7, rally: 0.1, fetch: 0.5}
    at_hand: 300
    duty: 150
    level_discount: 0.08
    per_tile: 0.35
    danger: 22
    lair_guard_percent: 55
    hope_percent: 35
    most_company: 5
    boss_company: 2.5
    boss_radius: 16
    edges: [0.3, 1.6]
    quarry_radius: 22
    reaction_ticks: 8
    wits_per_level: 0.1
    intrusion: 10
    ample_defence: 3
    castle_urgency: 5
    lair_radius: 8
    battle_radius: 6
    guard_radius: 4
    notice_radius: 40
    sleep_below_percent: 65
    per_wound_percent: 1.1
    flee_below_percent: 45
    flee_odds: 1.7
    last_stand_odds: 0.5
    safe_distance: 11
    shun_ticks: 200
    give_up_ticks: 1500
    explore_pitch: 8
    explore_whim: 14
    homesickness: 0.5
    prowl_spread: 3
    prowl_distance: 8
    prowl_risk: 0.5
    picket_percent: 25
    prowl_ticks: 40
    feast_ticks: 60
    pilfer_from: 80
    pilfer_percent: 25
    pastime_gap_ticks: 600
