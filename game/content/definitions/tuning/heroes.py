"""The numbers by which heroes decide, shop and grow."""

from typing import Annotated

from game import limits
from game.content.definitions.units import BountyKind, Pursuit
from game.content.fields import (
    Amount,
    Count,
    Factor,
    Percent,
    Points,
    Positive,
    Rank,
    Tiles,
    definition,
)
from game.content.ranges import Range


@definition
class Loyalty:
    poor_below: Count = 50
    """A hero frets while it is idle and has less gold than this, or has lost its guild."""
    warning_ticks: Positive = 600
    """After fretting this long, it warns that it may leave."""
    leaving_ticks: Positive = 1200
    """After fretting this long, it leaves."""


@definition
class Callings:
    study_ticks: Positive
    """How long a hero studies at a time."""
    study_experience: Count
    """The experience for studying. Each level of a library adds as much again."""
    study_gap_ticks: Count
    """The least time between two studies."""
    aid_distance: Tiles
    """A hero keeps within this many tiles of the one that it aids."""
    per_fight: Amount
    """Points for aiding a hero who is fighting or on the way to it, or escorting a carrier in
    danger."""
    mend_per_tick: Positive
    """The health that a mending hero restores to a building each tick."""
    per_harm_percent: Amount
    """Points for aiding or mending, for each per cent of health that is lost."""
    wall_liking: Amount
    """Points added for mending a damaged wall, and taken off for looking over a sound building."""
    tapping_ticks: Count
    """How long a hero looks over a sound building."""
    commune_ticks: Positive
    """How long communing with remains takes."""
    commune_experience: Count
    """The experience for communing."""
    remains_kept: Positive
    """How many of the latest slain monsters leave remains."""
    scout_distance: Tiles
    """A scout rides up to this many tiles from the castle."""
    case_ticks: Positive
    """How long a thief loiters by a till."""


@definition
class Shopping:
    unprompted_distance: Tiles
    """A hero steps into a shop that it passes within this many tiles."""
    scare_distance: Tiles
    """A monster within this many tiles of a shop scares customers."""
    scare_detour: Tiles
    """Such a shop counts as this many tiles farther off."""
    drink_below_percent: Percent
    """A healing potion is drunk under this share of health."""
    customers_kept: Positive = 6
    """How many of its latest customers a shop's panel lists."""
    revisit_ticks: Count = 0
    """The least time between two of a hero's visits to one shop."""


@definition
class Growth:
    traits: Annotated[Count, Range(most=20)]
    """How many traits a hero is born with."""
    experience_per_level: Positive
    """Leaving level n takes n times this much experience."""
    top_level: Rank
    """A hero's highest level."""
    hp_per_level: Count
    """The health that a hero gains with each level."""
    attack_per_level: Count
    """The attack that a hero gains with each level."""
    sleep_hp_per_tick: Positive
    """The health regained each tick indoors, without a hired bed."""
    story_length: Positive
    """How many of its latest deeds a hero's story keeps."""
    graves_kept: Positive
    """How many of the fallen a temple can still raise. The lowest in level are forgotten first."""


@definition
class Judgement:
    think_ticks: Positive
    """How often a hero weighs its options again."""
    commitment: Amount
    """Points added to whatever it is doing already."""
    base: dict[Pursuit, Points]
    """The points that each pursuit starts with."""
    per_gold: Amount
    """Points for each gold of a bounty."""
    slight: Amount
    """The most points that a pittance, or a bounty with takers enough, puts it off."""
    per_loot: Amount
    """Points for each gold of loot."""
    reward_cap: Amount
    """The most points that any sum is worth."""
    rivalry: dict[BountyKind, Amount]
    """By kind of bounty, how much each other taker thins its lure: 1 counts as an even split."""
    at_hand: Amount
    """Points for gold underfoot, a shop a few steps off, or the bed that it lies in."""
    duty: Amount = 150.0
    """Points for carrying a relic that a goal asks for to the castle."""
    level_discount: Amount
    """Greed is divided by 1 plus this for each level gained."""
    per_tile: Amount
    """Points taken off for each tile of the way."""
    danger: Amount
    """Points taken off for danger: this times the square of the odds, divided by courage."""
    lair_guard_percent: Percent
    """How much of a lair's full brood a hero expects to meet."""
    hope_percent: Percent
    """How far it counts on other heroes, against a lair or a raid."""
    intrusion: Tiles
    """A monster within this many tiles of a building is attacking the town."""
    castle_urgency: Amount
    """Harm to the castle calls defenders this many times as loudly."""
    battle_radius: Tiles
    """Those within this many tiles count in the odds."""
    guard_radius: Tiles
    """A foe within this many tiles is fought, whatever the hero's aim."""
    notice_radius: Tiles
    """It notices monsters to hunt and gold to pick up within this many tiles."""
    sleep_below_percent: Percent
    """It thinks of bed with less of its health than this."""
    per_wound_percent: Amount
    """Points for sleeping, or for defending a building, for each per cent of health that is
    lost."""
    flee_below_percent: Percent
    """It is too hurt to fight under this share of health, divided by the square root of its
    courage."""
    flee_odds: Factor
    """It runs from odds worse than this, times its courage."""
    last_stand_odds: Amount
    """However hurt, it stays while the odds against it alone are no worse than this."""
    safe_distance: Tiles
    """It feels safe with no enemy within this many tiles."""
    shun_ticks: Count
    """How long it avoids what it fled from."""
    give_up_ticks: Count
    """How long it avoids what it could not reach."""
    explore_pitch: Annotated[Positive, Range(most=limits.LEVEL_SIDE)]
    """The tiles between the places that it thinks of exploring."""
    explore_whim: Amount
    """The tiles by which its own fancy bends the choice among them."""
    prowl_distance: Tiles
    """How many tiles from a lair it goes looking for a fight."""
    prowl_risk: Amount
    """The share of a lair's might that it reckons with there."""
    prowl_ticks: Count
    """How long it waits there."""
    feast_ticks: Positive
    """How long a feast lasts."""
    pilfer_from: Positive
    """The least gold in a till that tempts a thief."""
    pilfer_percent: Percent
    """The share of a till that a thief takes."""
    pastime_gap_ticks: Count
    """The least time between two feasts, or two thefts."""
    second_thoughts_ticks: Count
    """For this long it does not go back to what it dropped, unless it is done with the new."""
    recovered_percent: Percent
    """After a retreat, it shuns danger until it has this much of its health."""
    shaken_ticks: Count
    """After a retreat, it shuns danger for at least this long."""
    harmless_odds: Amount
    """Odds up to this are no danger to a hero who is recovering."""
    alarm_ticks: Positive = 5
    """How often a hero in danger asks whether to run."""
    lair_radius: Tiles = 0.0
    """Within this many tiles of a lair that it knows of, it reckons with the whole lair."""
    most_company: Factor = 1000.0
    """However many go with it, it feels at most this many times as strong."""
    edges: tuple[Factor, Factor] = (0.3, 1.6)
    """The least and the most by which resistances and weaknesses multiply a band's might."""
    boss_company: Factor = 1.0
    """Multiplies `most_company` near a boss, whose blows are shared among many."""
    boss_radius: Tiles = 16.0
    """How many tiles count as near a boss."""
    quarry_radius: Tiles = 0.0
    """Within this many tiles of the monster that it is paid for, it fights no other unless hit."""
    reaction_ticks: Count = 8
    """The time before it steps out of a marked attack, times its courage."""
    wits_per_level: Amount = 0.1
    """That time is divided by 1 plus this for each level gained."""
    homesickness: Amount = 0.5
    """To an explorer, each tile from home counts as this much of a tile walked."""
    prowl_spread: Tiles = 3.0
    """How many tiles apart those who watch one lair stand."""
    picket_percent: Percent = 30
    """If a lair is too dangerous to prowl by, how far along the way to it the hero keeps watch."""
    ample_defence: Amount = 0
    """A hero beyond `safe_distance` leaves attackers to others, once those who are going have this
    many times their might. 0 is never."""
