"""Each way to win and to lose."""

import pytest

from game.rules.kingdom.commands import Refusal, Why, check
from game.rules.kingdom.commands.bounties import PostBounty
from game.rules.kingdom.commands.construction import Build, LayRoad, Upgrade
from game.rules.kingdom.events import Happening
from game.rules.kingdom.queries.crown import report_goals
from game.rules.kingdom.queries.layers import Layer, marks
from game.rules.kingdom.queries.offers import quote
from game.rules.kingdom.state import GoalState, Outcome
from tests.worlds import (
    DUMMY,
    NEST,
    building,
    do,
    give,
    make_kingdom,
    run,
    run_until,
    set_hp,
    unit,
    units,
)


def world(*goals):
    return make_kingdom(
        changes=[DUMMY, NEST],
        goals=goals,
        buildings=[("nest", 30, 20, "east"), ("nest", 20, 24), ("smithy", 10, 3, "forge")],
        units=[("dummy", 30, 10, "chief"), ("dummy", 32, 10), ("warrior", 5, 9, "Prince")],
    )


def after(kingdom, ticks=1):
    run(kingdom, ticks)
    return kingdom.outcome


def test_destroying_the_named_lair_wins():
    kingdom = world({"kind": "destroy", "targets": ["east"]})
    assert after(kingdom) is Outcome.RUNNING
    building(kingdom, "east").hp = 0
    assert after(kingdom) is Outcome.VICTORY


def test_with_no_lair_named_every_one_must_fall():
    kingdom = world({"kind": "destroy"})
    building(kingdom, "east").hp = 0
    assert after(kingdom) is Outcome.RUNNING
    assert [(it.done, it.needed) for it in report_goals(kingdom)] == [(1, 2)]
    building(kingdom, "nest").hp = 0
    assert after(kingdom) is Outcome.VICTORY


def test_only_slaying_the_named_enemy_wins():
    kingdom = world({"kind": "slay", "targets": ["chief"]})
    chief, other = units(kingdom, "dummy")
    set_hp(kingdom, other, 0)
    assert after(kingdom) is Outcome.RUNNING
    set_hp(kingdom, chief, 0)
    assert after(kingdom) is Outcome.VICTORY


def test_surviving_wins_on_the_second():
    kingdom = world({"kind": "survive", "seconds": 4})
    assert (after(kingdom, 19), after(kingdom)) == (Outcome.RUNNING, Outcome.VICTORY)


def test_only_gold_in_the_treasury_counts_towards_a_sum():
    kingdom = world({"kind": "hold_gold", "gold": 2001})
    give(kingdom, building(kingdom, "forge").till, 30)
    assert after(kingdom) is Outcome.RUNNING
    give(kingdom, kingdom.treasury, 1)
    assert after(kingdom) is Outcome.VICTORY


def test_a_building_counts_once_it_stands_at_its_level():
    kingdom = world({"kind": "raise", "building": "market", "level": 2})
    do(kingdom, Build("market", (3, 10)))
    run_until(kingdom, Happening.BUILT)
    do(kingdom, Upgrade(building(kingdom, "market").id))
    assert after(kingdom) is Outcome.RUNNING
    run_until(kingdom, Happening.UPGRADED)
    assert kingdom.outcome is Outcome.VICTORY


@pytest.mark.parametrize(
    ("lost", "outcome"),
    [("", Outcome.VICTORY), ("forge", Outcome.DEFEAT), ("Prince", Outcome.DEFEAT)],
)
def test_what_must_be_kept_alive_loses_the_game_by_falling(lost, outcome):
    kingdom = world(
        {"kind": "keep", "targets": ["forge", "Prince"]}, {"kind": "survive", "seconds": 1}
    )
    if lost == "forge":
        building(kingdom, "forge").hp = 0
    if lost == "Prince":
        set_hp(kingdom, unit(kingdom, "warrior"), 0)
    assert after(kingdom, 5) is outcome


def test_what_was_kept_until_its_deadline_may_then_fall():
    keep = {"kind": "keep", "targets": ["forge"], "deadline_seconds": 1}
    kingdom = world(keep, {"kind": "destroy"})
    run(kingdom, 5)
    building(kingdom, "forge").hp = 0
    assert after(kingdom) is Outcome.RUNNING


@pytest.mark.parametrize(("falls_on", "outcome"), [(10, Outcome.VICTORY), (11, Outcome.DEFEAT)])
def test_a_goal_met_on_the_last_allowed_tick_wins(falls_on, outcome):
    kingdom = world({"kind": "destroy", "targets": ["east"], "deadline_seconds": 2})
    run(kingdom, falls_on - 1)
    building(kingdom, "east").hp = 0
    assert (after(kingdom), kingdom.tick) == (outcome, 10)


def test_every_goal_is_needed():
    kingdom = world({"kind": "survive", "seconds": 1}, {"kind": "destroy"})
    assert after(kingdom, 10) is Outcome.RUNNING
    assert [it.state for it in report_goals(kingdom)] == [GoalState.MET, GoalState.OPEN]


def test_losing_the_castle_loses_the_game_once_and_for_all_and_the_map_can_still_be_read():
    kingdom = world({"kind": "survive", "seconds": 1})
    building(kingdom, "castle").hp = 0
    assert (after(kingdom, 10), kingdom.tick) == (Outcome.DEFEAT, 1)
    offer = PostBounty(50, spot=(38.0, 28.0))
    assert check(kingdom, offer) == Refusal(Why.GAME_OVER)
    assert quote(kingdom, offer).willing == ()
    assert LayRoad(((9, 9),)).tiles_to_pave(kingdom) == []
    assert marks(kingdom, Layer.SUPPLY)


def test_the_time_to_hold_out_can_count_from_an_enemys_fall():
    goal = {"kind": "survive", "after": "den", "seconds": 4}
    kingdom = make_kingdom(changes=NEST, buildings=[("nest", 30, 20, "den")], goals=[goal])
    run(kingdom, 30)
    building(kingdom, "den").hp = 0
    run(kingdom, 20)
    assert kingdom.outcome is Outcome.RUNNING
    run(kingdom)
    assert kingdom.outcome is Outcome.VICTORY
