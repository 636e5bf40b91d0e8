"""A hint is on show only while it is true and timely."""

import pytest

from game.play.opening import open_game
from game.rules.kingdom.commands.walls import RaiseWall
from game.rules.kingdom.entities import FIRST_CROWN
from game.rules.kingdom.queries.hints import present_hint
from game.rules.kingdom.town.sites import add_building, clear_building
from tests.worlds import NEST, building, crown, do, make_world, run, run_until, take


def shown(world):
    place = present_hint(world, crown(world))
    return "" if place is None else world.level.mission.hints[place].text


def test_a_hint_can_be_held_to_a_time_after_a_fall_or_to_an_enemy_that_stands():
    hints = [
        {"text": "Brace.", "after": "den", "after_seconds": 1, "before_seconds": 3},
        {"text": "Attack.", "standing": ["den"]},
    ]
    world = make_world(changes=NEST, hints=hints, buildings=[("nest", 30, 20, "den")])
    run(world, 20)
    seen = [shown(world)]
    building(world, "den").hp = 0
    for ticks in (1, 5, 9, 1):
        run(world, ticks)
        seen.append(shown(world))
    assert seen == ["Attack.", "", "Brace.", "Brace.", ""]


def test_walls_count_among_the_buildings():
    world = make_world(hints=[{"text": "Wall up.", "lacks": ["wall"]}])
    assert shown(world) == "Wall up."
    do(world, RaiseWall("wall", ((12, 9),)))
    run_until(world, lambda: not crown(world).jobs)
    assert not shown(world)


def test_one_of_several_enemies_of_a_name_is_enough_to_be_found():
    dens = [("nest", 35, 25, "den"), ("nest", 14, 3, "den")]
    hints = [{"text": "Seek.", "unfound": "den"}, {"text": "Post.", "found": "den"}]
    assert shown(make_world(changes=NEST, hints=hints, buildings=dens)) == "Post."


@pytest.mark.parametrize(
    ("seconds", "is_rich", "words"),
    [(10, True, "on its way"), (100, True, "is here"), (100, False, "Hold the castle")],
)
def test_the_last_siege_of_the_first_mission_has_only_its_own_hints(seconds, is_rich, words):
    world = open_game("alder_ford", 1, "normal").world
    clear_building(world, building(world, "fort"))
    take(world, crown(world).treasury, 0 if is_rich else crown(world).treasury.gold)
    world.tick += seconds * 5
    assert words in shown(world)


def test_the_opening_lessons_do_not_return_after_the_siege():
    world = open_game("alder_ford", 1, "normal").world
    clear_building(world, building(world, "fort"))
    world.tick += 300 * 5
    assert not shown(world)


def test_the_salt_road_does_not_ask_for_a_guild_that_stands():
    world = open_game("salt_road", 1, "normal").world
    assert "Build a guild" in shown(world)
    add_building(world, FIRST_CROWN, "rogue_guild", building(world, "castle").footprint, 1)
    assert "Hire heroes" in shown(world)
