"""Each way to win and to lose."""

import pytest

from game.rules.kingdom.commands import Refusal, Why, check
from game.rules.kingdom.commands.bounties import PostBounty
from game.rules.kingdom.commands.construction import Build, LayRoad, Upgrade
from game.rules.kingdom.entities import GoalState, Outcome
from game.rules.kingdom.events import EventKind
from game.rules.kingdom.queries.crown import report_goals
from game.rules.kingdom.queries.layers import Layer, marks
from game.rules.kingdom.queries.offers import quote
from tests.worlds import (
    DUMMY,
    NEST,
    building,
    crown,
    do,
    give,
    make_world,
    reveal,
    run,
    run_until,
    set_hp,
    unit,
    units,
)


def small_world(*goals):
    return make_world(
        changes=[DUMMY, NEST],
        goals=goals,
        buildings=[("nest", 30, 20, "east"), ("nest", 20, 24), ("smithy", 10, 3, "forge")],
        units=[("dummy", 30, 10, "chief"), ("dummy", 32, 10), ("warrior", 5, 9, "Prince")],
    )


def after(world, ticks=1):
    run(world, ticks)
    return crown(world).outcome


def test_destroying_the_named_lair_wins():
    world = small_world({"kind": "destroy", "targets": ["east"]})
    assert after(world) is Outcome.RUNNING
    building(world, "east").hp = 0
    assert after(world) is Outcome.VICTORY


def test_with_no_lair_named_every_one_must_fall():
    world = small_world({"kind": "destroy"})
    reveal(world, building(world, "east"))
    building(world, "east").hp = 0
    assert after(world) is Outcome.RUNNING
    assert [(it.done, it.needed) for it in report_goals(world, crown(world))] == [(1, 2)]
    building(world, "nest").hp = 0
    assert after(world) is Outcome.VICTORY


def test_only_slaying_the_named_enemy_wins():
    world = small_world({"kind": "slay", "targets": ["chief"]})
    chief, other = units(world, "dummy")
    set_hp(world, other, 0)
    assert after(world) is Outcome.RUNNING
    set_hp(world, chief, 0)
    assert after(world) is Outcome.VICTORY


def test_surviving_wins_on_the_second():
    world = small_world({"kind": "survive", "seconds": 4})
    assert (after(world, 19), after(world)) == (Outcome.RUNNING, Outcome.VICTORY)


def test_only_gold_in_the_treasury_counts_towards_a_sum():
    world = small_world({"kind": "hold_gold", "gold": 2001})
    give(world, building(world, "forge").till, 30)
    assert after(world) is Outcome.RUNNING
    give(world, crown(world).treasury, 1)
    assert after(world) is Outcome.VICTORY


def test_a_building_counts_once_it_stands_at_its_level():
    world = small_world({"kind": "raise", "building": "market", "level": 2})
    do(world, Build("market", (3, 10)))
    run_until(world, EventKind.BUILT)
    do(world, Upgrade(building(world, "market").id))
    assert after(world) is Outcome.RUNNING
    run_until(world, EventKind.UPGRADED)
    assert crown(world).outcome is Outcome.VICTORY


@pytest.mark.parametrize(
    ("lost", "outcome"),
    [("", Outcome.VICTORY), ("forge", Outcome.DEFEAT), ("Prince", Outcome.DEFEAT)],
)
def test_what_must_be_kept_alive_loses_the_game_by_falling(lost, outcome):
    world = small_world(
        {"kind": "keep", "targets": ["forge", "Prince"]}, {"kind": "survive", "seconds": 1}
    )
    if lost == "forge":
        building(world, "forge").hp = 0
    if lost == "Prince":
        set_hp(world, unit(world, "warrior"), 0)
    assert after(world, 5) is outcome


def test_what_was_kept_until_its_deadline_may_then_fall():
    keep = {"kind": "keep", "targets": ["forge"], "deadline_seconds": 1}
    world = small_world(keep, {"kind": "destroy"})
    run(world, 5)
    building(world, "forge").hp = 0
    assert after(world) is Outcome.RUNNING


@pytest.mark.parametrize(("falls_on", "outcome"), [(10, Outcome.VICTORY), (11, Outcome.DEFEAT)])
def test_a_goal_met_on_the_last_allowed_tick_wins(falls_on, outcome):
    world = small_world({"kind": "destroy", "targets": ["east"], "deadline_seconds": 2})
    run(world, falls_on - 1)
    building(world, "east").hp = 0
    assert (after(world), world.tick) == (outcome, 10)


def test_every_goal_is_needed():
    world = small_world({"kind": "survive", "seconds": 1}, {"kind": "destroy"})
    assert after(world, 10) is Outcome.RUNNING
    assert [it.state for it in report_goals(world, crown(world))] == [GoalState.MET, GoalState.OPEN]


def test_losing_the_castle_loses_the_game_once_and_for_all_and_the_map_can_still_be_read():
    world = small_world({"kind": "survive", "seconds": 1})
    building(world, "castle").hp = 0
    assert (after(world, 10), world.tick) == (Outcome.DEFEAT, 1)
    offer = PostBounty(50, spot=(38.0, 28.0))
    assert check(world, crown(world), offer) == Refusal(Why.GAME_OVER)
    assert quote(world, crown(world), offer).willing == ()
    assert LayRoad(((9, 9),)).tiles_to_pave(world, crown(world)) == []
    assert marks(world, crown(world), Layer.SUPPLY)


def test_the_time_to_hold_out_can_count_from_an_enemys_fall():
    goal = {"kind": "survive", "after": "den", "seconds": 4}
    world = make_world(changes=NEST, buildings=[("nest", 30, 20, "den")], goals=[goal])
    run(world, 30)
    building(world, "den").hp = 0
    run(world, 20)
    assert crown(world).outcome is Outcome.RUNNING
    run(world)
    assert crown(world).outcome is Outcome.VICTORY
