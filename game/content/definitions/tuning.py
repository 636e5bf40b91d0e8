"""The numbers that belong to no one unit or building. assets/data/rules.yaml explains each."""

from dataclasses import field
from typing import Annotated

from game import limits
from game.content.definitions.modifiers import Modifier
from game.content.definitions.units import BountyKind, Pursuit
from game.content.fields import (
    Amount,
    Count,
    Factor,
    Few,
    Multiple,
    Pace,
    Percent,
    Points,
    Positive,
    Rank,
    Scaling,
    Text,
    Tiles,
    Whole,
    definition,
)
from game.content.ranges import Range


@definition
class Terrain:
    pace: Pace
    """Multiplies walking speed; 0 blocks."""
    buildable: bool = False


@definition
class Difficulty:
    name: Text
    extra_raiders: Annotated[Whole, Range(least=-limits.BAND, most=100)] = 0
    wave_percent: Scaling = 100
    gold_percent: Annotated[Positive, Range(most=100_000)] = 100
    modifiers: tuple[Modifier, ...] = ()


@definition
class Walking:
    top_speed: Annotated[Factor, Range(most=10)]
    stuck_ticks: Positive


@definition
class Attention:
    busy_ticks: Positive = 5
    calm_ticks: Positive = 15
    flight_ticks: Positive = 2
    bounties_per_tick: Positive = 10


@definition
class Combat:
    blow_ticks: Positive
    recoil_ticks: Count
    least_damage_percent: Percent
    projectile_speed: Factor
    muster_ticks: Positive
    leash: Tiles
    grudge_ticks: Count
    monster_mend_ticks: Positive
    defence_worth: Amount
    aid_ticks: Count
    heal_below_percent: Percent
    aid_distance: Tiles
    ambush_distance: Tiles
    recovery_ticks: Count = 500
    stance: Annotated[Tiles, Range(most=2)] = 0.55
    hounding_ticks: Count = 15
    lurking_distance: Tiles = 7.0
    quiet_ticks: Count = 150
    alarm_percents: tuple[Percent, ...] = (50, 25)


@definition
class Fortune:
    """A random event."""

    name: Text
    text: Text
    """`{gold}` stands for what was gained or stolen."""
    art: str = "crown"
    weight: Count = 1
    seconds: Count = 0
    share_percent: Percent | None = None
    """The crown's share while it lasts."""
    gift: Count = 0
    theft_percent: Percent = 0
    theft_limit: Count = 0
    forces: dict[str, Annotated[Positive, Range(most=limits.BAND)]] = field(default_factory=dict)
    """Monsters that it brings. It then happens only in a level that has `hostile_events`."""


@definition
class Fortunes:
    first_seconds: Positive = 300
    least_gap_seconds: Positive = 180
    most_gap_seconds: Positive = 300


@definition
class TaxPolicy:
    threshold: Positive
    caution: Tiles
    name: Text = ""
    description: Text = ""


@definition
class Loyalty:
    poor_below: Count = 50
    warning_ticks: Positive = 600
    leaving_ticks: Positive = 1200


@definition
class Taxes:
    share_percent: Percent
    till_capacity: Positive
    threshold: Positive
    load: Positive
    emptying_ticks: Count
    income_ticks: Positive
    caution: Tiles = 6.0
    policies: tuple[TaxPolicy, ...] = ()
    berth: Tiles = 3.0
    longest_detour: Tiles = 40.0
    home_range: Tiles = 40.0
    put_off_ticks: Positive = 25
    fright_ticks: Count = 150
    mourning_ticks: Count = 900
    haunting_distance: Tiles = 10.0


@definition
class Townsfolk:
    flee_distance: Tiles
    hide_ticks: Count
    stroll_distance: Tiles
    pause_ticks: Positive


@definition
class Works:
    road_terrain: str
    road_price: Count
    road_work: Positive
    repair_per_tick: Positive
    repair_delay_ticks: Count
    put_off_ticks: Count
    site_hp_percent: Percent
    demolition_percent: Percent


@definition
class Bounties:
    usual: dict[BountyKind, Positive]
    step: Positive
    forfeit_percent: Percent
    arrival: Tiles
    company: Tiles
    pittance_percent: Percent
    watch_ticks: Positive
    watch_distance: Tiles
    least_watch_percent: Percent
    unwanted_ticks: Positive = 600
    search_pitch: Few = 10
    trail_leads: Few = 4
    rally_ticks: Positive = 600
    rally_radius: Annotated[Tiles, Range(least=2, most=64)] = 6.0

    def usual_price(self, kind: BountyKind) -> int:
        """The content of an older save has no price for a rally, which then costs a guard's."""
        return self.usual.get(kind) or self.usual[BountyKind.GUARD]

    def ticks_to_stand(self, kind: BountyKind) -> int:
        return self.rally_ticks if kind is BountyKind.RALLY else self.watch_ticks


@definition
class KeepAways:
    usual: Positive = 100
    least: Positive = 50
    ticks: Positive = 450
    radius: Annotated[Tiles, Range(least=1, most=64)] = 9.0
    margin: Annotated[Tiles, Range(least=2, most=64)] = 6.0
    points: Amount = 100.0
    per_wound_percent: Amount = 1.5
    per_gold: Amount = 1.2
    patience: Amount = 75.0
    pay_cap: Amount = 400.0


@definition
class Heralds:
    price: Count = 150
    spell_range: Tiles = 14.0
    behind: Annotated[Tiles, Range(least=1)] = 6.0
    caution: Tiles = 3.5


@definition
class Expeditions:
    least_odds: Amount
    least_distance: Tiles
    muster_percent: Percent
    muster_radius: Tiles
    muster_ticks: Positive
    rested_percent: Percent
    good_odds: Amount
    ample_odds: Factor
    worst_odds: Amount
    straggle: Tiles
    promise: Amount
    lull_points: Percent = 15
    even_odds: Factor = 1.0
    certainty: Annotated[Factor, Range(most=20)] = 4.0
    banners_per_tick: Few = 2


@definition
class Finds:
    wagon_seconds: Positive = 360
    wagon_gold: Count = 300
    wagon_reach: Tiles = 2.0
    cache_gold: Count = 400
    guardian_toughness: Multiple = 2
    treasure_gold: Count = 500
    guard_distance: Tiles = 2.5


@definition
class Relief:
    gap_seconds: Positive = 300


@definition
class Followers:
    heel: Tiles
    leash: Tiles
    patrol_margin: Tiles
    patrol_leash: Tiles


@definition
class Callings:
    study_ticks: Positive
    study_experience: Count
    study_gap_ticks: Count
    aid_distance: Tiles
    per_fight: Amount
    mend_per_tick: Positive
    per_harm_percent: Amount
    wall_liking: Amount
    tapping_ticks: Count
    commune_ticks: Positive
    commune_experience: Count
    remains_kept: Positive
    scout_distance: Tiles
    case_ticks: Positive


@definition
class Shopping:
    unprompted_distance: Tiles
    scare_distance: Tiles
    scare_detour: Tiles
    drink_below_percent: Percent
    customers_kept: Positive = 6
    revisit_ticks: Count = 0


@definition
class Growth:
    traits: Annotated[Count, Range(most=20)]
    experience_per_level: Positive
    top_level: Rank
    hp_per_level: Count
    attack_per_level: Count
    sleep_hp_per_tick: Positive
    story_length: Positive
    graves_kept: Positive


@definition
class Judgement:
    think_ticks: Positive
    commitment: Amount
    base: dict[Pursuit, Points]
    per_gold: Amount
    slight: Amount
    per_loot: Amount
    reward_cap: Amount
    rivalry: dict[BountyKind, Amount]
    at_hand: Amount
    level_discount: Amount
    per_tile: Amount
    danger: Amount
    lair_guard_percent: Percent
    hope_percent: Percent
    intrusion: Tiles
    castle_urgency: Amount
    battle_radius: Tiles
    guard_radius: Tiles
    notice_radius: Tiles
    sleep_below_percent: Percent
    per_wound_percent: Amount
    flee_below_percent: Percent
    flee_odds: Factor
    last_stand_odds: Amount
    safe_distance: Tiles
    shun_ticks: Count
    give_up_ticks: Count
    explore_pitch: Annotated[Positive, Range(most=limits.LEVEL_SIDE)]
    explore_whim: Amount
    prowl_distance: Tiles
    prowl_risk: Amount
    prowl_ticks: Count
    feast_ticks: Positive
    pilfer_from: Positive
    pilfer_percent: Percent
    pastime_gap_ticks: Count
    second_thoughts_ticks: Count
    recovered_percent: Percent
    shaken_ticks: Count
    harmless_odds: Amount
    alarm_ticks: Positive = 5
    lair_radius: Tiles = 0.0
    most_company: Factor = 1000.0
    edges: tuple[Factor, Factor] = (0.3, 1.6)
    boss_company: Factor = 1.0
    boss_radius: Tiles = 16.0
    quarry_radius: Tiles = 0.0
    reaction_ticks: Count = 8
    wits_per_level: Amount = 0.1
    homesickness: Amount = 0.5
    prowl_spread: Tiles = 3.0
    picket_percent: Percent = 30


@definition
class Script:
    reveal_margin: Tiles = 5.0
    reveal_ticks: Positive = 150


@definition
class Threats:
    lookout_distance: Tiles = 6.0
    most_lookout_seconds: Annotated[Count, Range(most=3600)] = 60
    home_distance: Tiles = 30.0
    forget_ticks: Positive = 300
    call_ticks: Annotated[Positive, Range(most=18_000)] = 50
    together_ticks: Annotated[Count, Range(most=18_000)] = 150
    prize_per_minute: Annotated[Count, Range(most=100_000)] = 60
    most_prize: Annotated[Count, Range(most=100_000)] = 300


@definition
class Tuning:
    walking: Walking
    attention: Attention = Attention()
    combat: Combat
    taxes: Taxes
    townsfolk: Townsfolk
    works: Works
    bounties: Bounties
    shopping: Shopping
    growth: Growth
    judgement: Judgement
    expeditions: Expeditions
    followers: Followers
    callings: Callings
    keep_away: KeepAways = KeepAways()
    heralds: Heralds = Heralds()
    finds: Finds = Finds()
    relief: Relief = Relief()
    script: Script = Script()
    threats: Threats = Threats()
    loyalty: Loyalty = Loyalty()
    fortunes: Fortunes = Fortunes()
