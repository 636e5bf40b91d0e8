"""The optional finds, and the relief of a kingdom without a guild."""

import math

import pytest

from game.rules.kingdom.accounts import Flow
from game.rules.kingdom.commands.bounties import PostBounty
from game.rules.kingdom.commands.construction import Build
from game.rules.kingdom.commands.research import StartResearch
from game.rules.kingdom.entities import NEVER, FindState
from game.rules.kingdom.events import Happening
from game.rules.kingdom.queries.crown import report_finds
from game.rules.kingdom.queries.survey import survey
from game.rules.kingdom.state import Outcome
from tests.worlds import (
    FAR_SIGHT,
    QUIET,
    building,
    do,
    hero_of_level,
    make_kingdom,
    of_kind,
    run,
    run_until,
    spawn,
    take,
    unit,
    units,
)

WAGON = ("wagon", 50.5, 15.5, "dummy", "dummy")


def states(kingdom):
    return [find.state for find in report_finds(kingdom)]


def test_nothing_is_known_of_a_find_until_its_place_is_seen():
    kingdom = make_kingdom((60, 30), changes=QUIET, finds=[WAGON])
    assert (run(kingdom, 5), states(kingdom), survey(kingdom).finds) == ([], [], ())
    spawn(kingdom, "villager", 46, 15)
    [found] = of_kind(run(kingdom), Happening.FIND_FOUND)
    assert (found.at, states(kingdom), len(survey(kingdom).finds)) == (
        (50.5, 15.5),
        [FindState.OPEN],
        1,
    )


def test_a_wagon_holds_out_for_six_minutes_from_its_discovery():
    kingdom = make_kingdom((60, 30), changes=QUIET, finds=[WAGON])
    run(kingdom, 50)
    kingdom.fog[:] = 2
    spawn(kingdom, "villager", 47, 15)
    run(kingdom, 1800)
    assert states(kingdom) == [FindState.OPEN]
    run(kingdom)
    assert (states(kingdom), survey(kingdom).finds) == ([FindState.LOST], ())


def test_a_hero_kills_the_besiegers_and_brings_the_treasury_300():
    kingdom = make_kingdom((60, 30), changes=[*QUIET, FAR_SIGHT], finds=[WAGON], gold=0)
    warrior = hero_of_level(kingdom, "warrior", 50.5, 16, 5)
    run(kingdom, 5)
    assert (states(kingdom), kingdom.treasury.gold) == ([FindState.OPEN], 0)
    run_until(kingdom, Happening.FIND_WON)
    assert (kingdom.treasury.gold, units(kingdom, "dummy")) == (300, [])
    assert math.dist(kingdom.position(warrior), (50.5, 15.5)) <= 2


def test_besiegers_keep_to_their_ring():
    kingdom = make_kingdom(
        (60, 30), changes=QUIET, finds=[("wagon", 45.5, 15.5, "bandit", "dire_wolf")]
    )
    for _ in range(10):
        run(kingdom, 30)
        assert all(
            math.dist(kingdom.position(it), (45.5, 15.5)) < 4.5 for it in kingdom.units.values()
        )


def test_a_caches_guardian_is_twice_as_tough_and_its_400_goes_to_the_heroes():
    kingdom = make_kingdom(
        changes=QUIET, finds=[("cache", 18.5, 10.5, "dummy")], units=[("warrior", 8, 10)]
    )
    guardian = unit(kingdom, "dummy")
    assert (kingdom.hp(guardian), kingdom.chests) == (200, {})
    do(kingdom, PostBounty(100, guardian.id))
    run_until(kingdom, Happening.LOOTED)
    assert (kingdom.ledger.totals[Flow.CHESTS], states(kingdom)) == (400, [FindState.WON])


def test_a_treasures_lair_sends_no_raids_leaves_500_and_is_not_needed_for_victory():
    def world():
        lairs = [("rat_warren", 30, 20), ("nest", 14, 3)]
        return make_kingdom(
            changes=[*QUIET, FAR_SIGHT],
            buildings=lairs,
            finds=[("treasure", 31, 21)],
            goals=[{"kind": "destroy"}],
        )

    kingdom = world()
    assert not of_kind(run(kingdom, 520), Happening.RAID_MUSTERING)
    building(kingdom, "rat_warren").hp = 0
    run(kingdom)
    assert ([chest.contents.gold for chest in kingdom.chests.values()], states(kingdom)) == (
        [500],
        [FindState.WON],
    )
    kingdom = world()
    building(kingdom, "nest").hp = 0
    run(kingdom)
    assert kingdom.outcome is Outcome.VICTORY


@pytest.mark.parametrize(
    ("gold", "guilds", "given"), [(399, [], 1), (400, [], 0), (0, [("rogue_guild", 12, 3)], 0)]
)
def test_a_kingdom_with_no_guild_and_too_little_for_one_is_given_the_difference(
    gold, guilds, given
):
    kingdom = make_kingdom(changes=QUIET, gold=gold, buildings=guilds)
    kingdom.relieved_at = NEVER
    run(kingdom, 3)
    assert kingdom.treasury.gold == gold + given


@pytest.mark.parametrize(
    "order",
    [
        PostBounty(450, spot=(38.5, 28.5)),
        Build("market", (14, 14)),
        StartResearch(1, "stout_boots"),
    ],
)
def test_gold_that_can_be_called_back_earns_no_relief(order):
    kingdom = make_kingdom(changes=QUIET, gold=500)
    kingdom.relieved_at = NEVER
    do(kingdom, order)
    left = kingdom.treasury.gold
    run(kingdom, 3)
    assert kingdom.treasury.gold == left < 400


def test_it_is_given_at_most_once_in_five_minutes():
    kingdom = make_kingdom(changes=QUIET, gold=0)
    kingdom.relieved_at = NEVER
    run(kingdom)
    take(kingdom, kingdom.treasury, 400)
    run(kingdom, 1499)
    assert kingdom.treasury.gold == 0
    run(kingdom)
    assert kingdom.treasury.gold == 400


def test_a_guardian_who_fidgets_for_a_long_time_is_not_stuck():
    changes = (*QUIET, "rules: {walking: {stuck_ticks: 12}}")
    kingdom = make_kingdom((60, 30), changes=changes, finds=[("cache", 50.5, 15.5, "orc_brute")])
    run(kingdom, 600)
    assert kingdom.tally.stuck_units == 0
