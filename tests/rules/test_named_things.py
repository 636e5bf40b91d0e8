"""What a goal names does not vanish by a side door."""

import pytest

from game.rules.kingdom.commands import Refusal, Why, check
from game.rules.kingdom.commands.construction import Demolish
from game.rules.kingdom.commands.walls import RaiseWall
from game.rules.kingdom.events import Happening
from game.rules.kingdom.state import GoalState, Outcome
from tests.worlds import (
    DUMMY,
    building,
    do,
    is_alive,
    make_kingdom,
    of_kind,
    pursuit,
    run,
    run_until,
    set_hp,
    unit,
    units,
)

WAIT = {"kind": "survive", "seconds": 10**6}
FICKLE = "rules: {loyalty: {warning_ticks: 10, leaving_ticks: 20}}"


def keep(name, **more):
    return {"kind": "keep", "targets": [name], **more}


def court(**mission):
    heroes = [("warrior", 5, 9, "Prince"), ("warrior", 6, 9, "Squire")]
    return make_kingdom(changes=FICKLE, mapped=True, units=heroes, **mission)


def test_a_hero_who_must_be_kept_stays_when_others_quit():
    kingdom = court(goals=[keep("Prince"), WAIT])
    prince, squire = units(kingdom, "warrior")
    events = run(kingdom, 600)
    assert (is_alive(kingdom, prince), is_alive(kingdom, squire)) == (True, False)
    assert {it.entity for it in of_kind(events, Happening.HERO_RESTLESS)} == {squire.id}
    assert kingdom.outcome is Outcome.RUNNING


def test_a_hero_may_quit_once_the_time_to_keep_him_is_over():
    kingdom = court(goals=[keep("Prince", deadline_seconds=60), WAIT])
    prince = unit(kingdom, "warrior")
    run_until(kingdom, lambda: not is_alive(kingdom, prince), 1500)
    assert kingdom.tick > 300
    assert kingdom.outcome is Outcome.RUNNING


def test_a_kept_hero_who_was_leaving_when_the_game_was_saved_turns_back():
    kingdom = court(goals=[keep("Prince"), WAIT])
    prince, squire = units(kingdom, "warrior")
    run_until(kingdom, lambda: pursuit(squire) == "leave")
    prince.hero.aim, prince.hero.discontent = squire.hero.aim, squire.hero.discontent
    run(kingdom, 200)
    assert is_alive(kingdom, prince)


def test_the_death_of_a_kept_hero_is_final_though_a_temple_stands():
    kingdom = court(goals=[keep("Prince"), WAIT], buildings=[("temple", 12, 3)])
    set_hp(kingdom, unit(kingdom, "warrior"), 0)
    run(kingdom)
    assert kingdom.outcome is Outcome.DEFEAT


def test_a_hero_with_an_enemys_name_is_no_part_of_slaying_it():
    namesakes = [("warrior", 5, 9, "Grim"), ("dummy", 35, 25, "Grim")]
    goals = [{"kind": "slay", "targets": ["Grim"]}]
    kingdom = make_kingdom(changes=DUMMY, units=namesakes, goals=goals)
    set_hp(kingdom, unit(kingdom, "dummy"), 0)
    run(kingdom)
    assert kingdom.outcome is Outcome.VICTORY


@pytest.mark.parametrize(
    ("mission", "verdict"),
    [
        ({"goals": [keep("forge"), WAIT]}, Refusal(Why.NEEDED)),
        ({"goals": [keep("forge", deadline_seconds=1), WAIT]}, 0),
        ({"plans": [{"name": "A", "goals": [keep("forge")]}]}, Refusal(Why.NEEDED)),
        ({"plans": [{"name": "A", "goals": [keep("forge")]}, {"name": "B", "goals": [WAIT]}]}, 0),
    ],
)
def test_a_building_cannot_be_demolished_if_that_would_lose_the_game(mission, verdict):
    kingdom = make_kingdom(buildings=[("smithy", 12, 3, "forge")], **mission)
    run(kingdom, 5)
    assert check(kingdom, Demolish(building(kingdom, "forge").id)) == verdict


def test_a_kept_wall_may_be_given_a_gate():
    pieces = [("wall", 12, y, "rampart") for y in (8, 9, 10)]
    kingdom = make_kingdom(buildings=pieces, goals=[keep("rampart"), WAIT])
    do(kingdom, RaiseWall("gate", ((12, 9),)))
    run_until(kingdom, lambda: not kingdom.jobs)
    assert building(kingdom, "gate").name == "rampart"
    assert (kingdom.goals[0], kingdom.fell_at) == (GoalState.OPEN, {})


def test_a_wall_can_be_the_building_to_raise():
    kingdom = make_kingdom(goals=[{"kind": "raise", "building": "wall"}])
    do(kingdom, RaiseWall("wall", ((12, 9),)))
    run_until(kingdom, lambda: not kingdom.jobs)
    assert kingdom.outcome is Outcome.VICTORY
