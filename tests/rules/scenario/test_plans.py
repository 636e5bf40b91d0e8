"""Several ways to win, and how the result is settled and marked."""

import pytest

from game.rules.kingdom.commands.bounties import PostBounty
from game.rules.kingdom.entities import Outcome
from game.rules.kingdom.queries.recap import Mark, Renown, marks_earned, remembered_heroes
from game.text.kingdom.recap import explanation, recap_text
from tests.worlds import (
    QUIET,
    building,
    crown,
    do,
    give,
    hero_of_level,
    make_world,
    reloaded,
    run,
    run_until,
    set_hp,
    spawn,
    unit,
    units,
    view,
)

RICH = {"name": "Rich", "goals": [{"kind": "hold_gold", "gold": 3000}]}
RAZE = {"name": "Raze", "goals": [{"kind": "destroy"}]}


def with_plans(*plans, goals=()):
    return make_world(
        changes=QUIET,
        buildings=[("nest", 14, 3), ("house", 14, 10, "home")],
        goals=goals,
        plans=plans,
    )


def test_any_one_plan_wins_but_only_with_the_shared_goals():
    world = with_plans(RICH, RAZE, goals=[{"kind": "survive", "seconds": 2}])
    building(world, "nest").hp = 0
    run(world, 9)
    assert crown(world).outcome is Outcome.RUNNING
    run(world)
    assert (crown(world).outcome, crown(world).plans_met) == (Outcome.VICTORY, [1])


def test_a_failed_plan_leaves_the_others_and_the_last_to_fail_loses():
    keep = {"name": "Keep", "goals": [{"kind": "keep", "targets": ["home"]}, *RICH["goals"]]}
    soon = {"name": "Soon", "goals": [{"kind": "destroy", "deadline_seconds": 2}]}
    world = with_plans(keep, soon)
    building(world, "home").hp = 0
    run(world, 9)
    assert crown(world).outcome is Outcome.RUNNING
    run(world)
    assert (crown(world).outcome, explanation(view(world))) == (
        Outcome.DEFEAT,
        "Every plan has failed.",
    )


@pytest.mark.parametrize(
    ("planned", "tick", "outcome"),
    [(False, 10, Outcome.VICTORY), (True, 9, Outcome.VICTORY), (True, 10, Outcome.DEFEAT)],
)
def test_the_last_allowed_tick_wins_with_one_condition_and_loses_with_plans(planned, tick, outcome):
    goals = [{"kind": "hold_gold", "gold": 2010, "deadline_seconds": 2}]
    late = {"name": "Late", "goals": [{"kind": "destroy", "deadline_seconds": 2}]}
    world = (
        with_plans({"name": "Rich", "goals": goals}, late) if planned else with_plans(goals=goals)
    )
    run(world, tick - 1)
    give(world, crown(world).treasury, 10)
    run(world)
    assert crown(world).outcome is outcome


def test_the_recap_names_one_plan_lists_the_other_and_the_result_stays():
    world = with_plans(RICH, RAZE)
    building(world, "nest").hp = 0
    give(world, crown(world).treasury, 1000)
    run(world)
    building(world, "castle").hp = 0
    run(world, 5)
    assert explanation(view(reloaded(world))).endswith(
        "The plan that won: Rich. Achieved at the same moment: Raze."
    )


def test_a_goal_of_caravan_trips():
    world = make_world(
        (60, 20), buildings=[("trading_post", 50, 4)], goals=[{"kind": "trade", "trips": 2}]
    )
    run_until(world, lambda: crown(world).outcome is Outcome.VICTORY)
    assert crown(world).tally.caravan_trips == 2


@pytest.mark.parametrize(
    ("killed", "razed", "marks"),
    [
        (1, False, list(Mark)),
        (2, False, [Mark.GOAL_MET, Mark.NO_BUILDING_LOST]),
        (0, True, [Mark.GOAL_MET, Mark.FEW_HEROES_LOST]),
    ],
)
def test_the_three_marks(killed, razed, marks):
    world = with_plans(RICH)
    for place in range(4):
        set_hp(world, spawn(world, "warrior", 20 + place, 20), 0 if place < killed else 90)
    building(world, "home").hp *= not razed
    run(world)
    assert marks_earned(world, crown(world)) == []
    give(world, crown(world).treasury, 1000)
    run(world)
    assert marks_earned(world, crown(world)) == marks


def test_the_recap_remembers_three_heroes_and_tells_what_became_of_each_named_enemy():
    world = make_world(
        (70, 30),
        changes=QUIET,
        units=[("gnashtooth", 60, 5), ("redhand", 60, 25, "her")],
        finds=[("cache", 14.5, 4.5, "dummy")],
        goals=RICH["goals"],
    )
    highest, deadliest, fallen, lesser = (
        hero_of_level(world, "warrior", 8 + it, 20, it) for it in (6, 3, 5, 2)
    )
    deadliest.hero.kills = {"goblin": 7}
    for each in (fallen, lesser, unit(world, "redhand")):
        set_hp(world, each, 0)
    give(world, crown(world).treasury, 1000)
    run(world)
    assert [(it.renown, it.hero) for it in remembered_heroes(world, crown(world))] == list(
        zip(Renown, (highest.hero, deadliest.hero, fallen.hero), strict=True)
    )
    for line in (
        "Chief Gnashtooth: at large",
        "Mirel Redhand: slain",
        "Heroes surviving: 2",
        "Luck: 1,000",
        "cache (400 gold): not done",
        "[ ] More than one hero in four is lost: 2 of 4.",
    ):
        assert line in recap_text(view(world))


def test_the_recap_gives_the_figures_of_the_reign_and_states_only_what_is_so():
    world = make_world(
        changes=QUIET,
        gold=500,
        buildings=[("house", 20, 4, "home")],
        units=[("dummy", 36, 26, "old_grim"), ("warrior", 20, 20), ("warrior", 22, 20)],
        goals=[{"kind": "slay", "targets": ["old_grim"]}],
    )
    do(world, PostBounty(70, spot=(38.5, 1.5)))
    set_hp(world, units(world, "warrior")[0], 0)
    building(world, "home").hp = 0
    run(world, 9)
    set_hp(world, unit(world, "dummy"), 0)
    run(world)
    lines = [line.strip() for line in recap_text(view(world)).splitlines()]
    assert set(lines) >= {
        "[x] The mission is won. Goals met: 1.",
        "[ ] More than one hero in four is lost: 1 of 2.",
        "[ ] Not every building stands. Lost: 1.",
        "Slay Old grim: done",
        "Old grim: slain",
        "Time played: 0:02",
        "Heroes hired: 2",
        "Heroes lost: 1",
        "Heroes surviving: 1",
        "Buildings lost: 1",
        "Monsters killed: 1",
        "Bounties posted: 1",
        "Bounties: 70",
    }
