"""The optional finds, and the relief of a kingdom without a guild."""

import math

import pytest

from game.rules.kingdom.commands.bounties import PostBounty
from game.rules.kingdom.commands.construction import Build
from game.rules.kingdom.commands.research import StartResearch
from game.rules.kingdom.entities import NEVER, FindState, Outcome
from game.rules.kingdom.entities.accounts import Flow
from game.rules.kingdom.events import EventKind
from game.rules.kingdom.founding import create_world
from game.rules.kingdom.heroes.pasts import Past
from game.rules.kingdom.heroes.veterans import Veteran
from game.rules.kingdom.queries.crown import report_finds
from game.rules.kingdom.queries.survey import survey
from tests.worlds import (
    FAR_SIGHT,
    QUIET,
    building,
    crown,
    do,
    hero_of_level,
    make_content,
    make_level,
    make_world,
    of_kind,
    run,
    run_until,
    set_hp,
    spawn,
    take,
    unit,
    units,
)

WAGON = ("wagon", 50.5, 15.5, "dummy", "dummy")


def states(world):
    return [find.state for find in report_finds(world, crown(world))]


def test_nothing_is_known_of_a_find_until_its_place_is_seen():
    world = make_world((60, 30), changes=QUIET, finds=[WAGON])
    assert (run(world, 5), states(world), survey(world, crown(world)).finds) == ([], [], ())
    spawn(world, "villager", 46, 15)
    [found] = of_kind(run(world), EventKind.FIND_FOUND)
    assert (found.at, states(world), len(survey(world, crown(world)).finds)) == (
        (50.5, 15.5),
        [FindState.OPEN],
        1,
    )


def test_a_wagon_holds_out_for_six_minutes_from_its_discovery():
    world = make_world((60, 30), changes=QUIET, finds=[WAGON])
    run(world, 50)
    crown(world).fog[:] = 2
    spawn(world, "villager", 47, 15)
    run(world, 1800)
    assert states(world) == [FindState.OPEN]
    run(world)
    assert (states(world), survey(world, crown(world)).finds) == ([FindState.LOST], ())


def test_a_hero_kills_the_besiegers_and_brings_the_treasury_300():
    world = make_world((60, 30), changes=[*QUIET, FAR_SIGHT], finds=[WAGON], gold=0)
    warrior = hero_of_level(world, "warrior", 50.5, 16, 5)
    run(world, 5)
    assert (states(world), crown(world).treasury.gold) == ([FindState.OPEN], 0)
    run_until(world, EventKind.FIND_WON)
    assert (crown(world).treasury.gold, units(world, "dummy")) == (300, [])
    assert math.dist(world.position(warrior), (50.5, 15.5)) <= 2


def test_besiegers_keep_to_their_ring():
    world = make_world(
        (60, 30), changes=QUIET, finds=[("wagon", 45.5, 15.5, "bandit", "dire_wolf")]
    )
    for _ in range(10):
        run(world, 30)
        assert all(math.dist(world.position(it), (45.5, 15.5)) < 4.5 for it in world.units.values())


def test_a_caches_guardian_is_twice_as_tough_and_its_400_goes_to_the_heroes():
    world = make_world(
        changes=QUIET, finds=[("cache", 18.5, 10.5, "dummy")], units=[("warrior", 8, 10)]
    )
    guardian = unit(world, "dummy")
    assert (world.hp(guardian), world.chests) == (200, {})
    do(world, PostBounty(100, guardian.id))
    run_until(world, EventKind.LOOTED)
    assert (crown(world).ledger.totals[Flow.CHESTS], states(world)) == (400, [FindState.WON])


def test_a_treasures_lair_sends_no_raids_leaves_500_and_is_not_needed_for_victory():
    def small_world():
        lairs = [("rat_warren", 30, 20), ("nest", 14, 3)]
        return make_world(
            changes=[*QUIET, FAR_SIGHT],
            buildings=lairs,
            finds=[("treasure", 31, 21)],
            goals=[{"kind": "destroy"}],
        )

    world = small_world()
    assert not of_kind(run(world, 520), EventKind.RAID_MUSTERING)
    building(world, "rat_warren").hp = 0
    run(world)
    assert ([chest.contents.gold for chest in world.chests.values()], states(world)) == (
        [500],
        [FindState.WON],
    )
    world = small_world()
    building(world, "nest").hp = 0
    run(world)
    assert crown(world).outcome is Outcome.VICTORY


@pytest.mark.parametrize(
    ("gold", "guilds", "given"), [(399, [], 1), (400, [], 0), (0, [("rogue_guild", 12, 3)], 0)]
)
def test_a_kingdom_with_no_guild_and_too_little_for_one_is_given_the_difference(
    gold, guilds, given
):
    world = make_world(changes=QUIET, gold=gold, buildings=guilds)
    crown(world).relieved_at = NEVER
    run(world, 3)
    assert crown(world).treasury.gold == gold + given


@pytest.mark.parametrize(
    "order",
    [
        PostBounty(450, spot=(38.5, 28.5)),
        Build("market", (14, 14)),
        StartResearch(1, "stout_boots"),
    ],
)
def test_gold_that_can_be_called_back_earns_no_relief(order):
    world = make_world(changes=QUIET, gold=500)
    crown(world).relieved_at = NEVER
    do(world, order)
    left = crown(world).treasury.gold
    run(world, 3)
    assert crown(world).treasury.gold == left < 400


def test_it_is_given_at_most_once_in_five_minutes():
    world = make_world(changes=QUIET, gold=0)
    crown(world).relieved_at = NEVER
    run(world)
    take(world, crown(world).treasury, 400)
    run(world, 1499)
    assert crown(world).treasury.gold == 0
    run(world)
    assert crown(world).treasury.gold == 400


def test_a_guardian_who_fidgets_for_a_long_time_is_not_stuck():
    changes = (*QUIET, "rules: {walking: {stuck_ticks: 12}}")
    world = make_world((60, 30), changes=changes, finds=[("cache", 50.5, 15.5, "orc_brute")])
    run(world, 600)
    assert world.stuck_units == 0


def test_paying_veterans_earns_no_relief_while_a_hero_is_left():
    content, party = make_content(), [Veteran("warrior", Past(level=3), price=900)]
    world = create_world(content, make_level(content, gold=1000), 1, "normal", party)
    assert not of_kind(run(world, 10), EventKind.RELIEF)
    set_hp(world, unit(world, "warrior"), 0)
    assert of_kind(run(world, 10), EventKind.RELIEF)
