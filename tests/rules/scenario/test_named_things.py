"""What a goal names does not vanish by a side door."""

import pytest

from game.rules.kingdom.commands import Refusal, Why, check
from game.rules.kingdom.commands.construction import Demolish
from game.rules.kingdom.commands.walls import RaiseWall
from game.rules.kingdom.entities import GoalState, Outcome
from game.rules.kingdom.events import EventKind
from tests.worlds import (
    DUMMY,
    building,
    crown,
    do,
    is_alive,
    make_world,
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
    return make_world(changes=FICKLE, mapped=True, units=heroes, **mission)


def test_a_hero_who_must_be_kept_stays_when_others_quit():
    world = court(goals=[keep("Prince"), WAIT])
    prince, squire = units(world, "warrior")
    events = run(world, 600)
    assert (is_alive(world, prince), is_alive(world, squire)) == (True, False)
    assert {it.entity for it in of_kind(events, EventKind.HERO_RESTLESS)} == {squire.id}
    assert crown(world).outcome is Outcome.RUNNING


def test_a_hero_may_quit_once_the_time_to_keep_him_is_over():
    world = court(goals=[keep("Prince", deadline_seconds=60), WAIT])
    prince = unit(world, "warrior")
    run_until(world, lambda: not is_alive(world, prince), 1500)
    assert world.tick > 300
    assert crown(world).outcome is Outcome.RUNNING


def test_a_kept_hero_who_was_leaving_when_the_game_was_saved_turns_back():
    world = court(goals=[keep("Prince"), WAIT])
    prince, squire = units(world, "warrior")
    run_until(world, lambda: pursuit(squire) == "leave")
    prince.hero.aim, prince.hero.discontent = squire.hero.aim, squire.hero.discontent
    run(world, 200)
    assert is_alive(world, prince)


def test_the_death_of_a_kept_hero_is_final_though_a_temple_stands():
    world = court(goals=[keep("Prince"), WAIT], buildings=[("temple", 12, 3)])
    set_hp(world, unit(world, "warrior"), 0)
    run(world)
    assert crown(world).outcome is Outcome.DEFEAT


def test_a_hero_with_an_enemys_name_is_no_part_of_slaying_it():
    namesakes = [("warrior", 5, 9, "Grim"), ("dummy", 35, 25, "Grim")]
    goals = [{"kind": "slay", "targets": ["Grim"]}]
    world = make_world(changes=DUMMY, units=namesakes, goals=goals)
    set_hp(world, unit(world, "dummy"), 0)
    run(world)
    assert crown(world).outcome is Outcome.VICTORY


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
    world = make_world(buildings=[("smithy", 12, 3, "forge")], **mission)
    run(world, 5)
    assert check(world, crown(world), Demolish(building(world, "forge").id)) == verdict


def test_a_kept_wall_may_be_given_a_gate():
    pieces = [("wall", 12, y, "rampart") for y in (8, 9, 10)]
    world = make_world(buildings=pieces, goals=[keep("rampart"), WAIT])
    do(world, RaiseWall("gate", ((12, 9),)))
    run_until(world, lambda: not crown(world).jobs)
    assert building(world, "gate").name == "rampart"
    assert (crown(world).goals[0], world.fell_at) == (GoalState.OPEN, {})


def test_a_wall_can_be_the_building_to_raise():
    world = make_world(goals=[{"kind": "raise", "building": "wall"}])
    do(world, RaiseWall("wall", ((12, 9),)))
    run_until(world, lambda: not crown(world).jobs)
    assert crown(world).outcome is Outcome.VICTORY
