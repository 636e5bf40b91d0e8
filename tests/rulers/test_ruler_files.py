"""What the `build`, `uses` and `temperament` of a ruler file make it do."""

import json
from collections import deque

import pytest

from game.content.definitions.units import BountyKind
from game.content.fields import adapter_of
from game.content.ruler_files import built_in_rulers
from game.content.rulers import RulerType, Temperament, Use
from game.play.opening import open_game
from game.resources import MAPS
from game.rulers import RULERS, ruler_of
from game.rules.kingdom.commands.construction import Demolish
from game.rules.kingdom.entities import Outcome
from tests.worlds import (
    NEST,
    building,
    crown,
    do,
    hero_of_level,
    make_world,
    reveal,
    run,
    set_hp,
    view,
)

MINUTE = 300


def ruler(**keys):
    return ruler_of(adapter_of(RulerType).validate_python({"name": "Test", **keys}))


def rich_world(**level):
    level = {"gold": 30_000, "castle": (26, 20), "mapped": True} | level
    world = make_world((60, 50), **level)
    for lair in world.lairs():
        reveal(world, lair)
    return world


def town(world):
    return [it.seen.kind for it in view(world).report_town()][1:]


def commands_of(world, player, ticks):
    given = []

    def spy(*arguments):
        for command in player(*arguments):
            given.append(type(command).__name__)
            yield command

    run(world, ticks, spy)
    return set(given)


def test_the_defaults_are_the_stewards_temperament():
    assert built_in_rulers()["steward"].temperament == Temperament()


def test_it_builds_in_order_skips_what_is_not_offered_and_rebuilds():
    world = rich_world(buildable=["house", "market", "tower"])
    player = ruler(build=["house", "smithy", "market", "house", "tower"])
    run(world, 50, player)
    assert town(world) == ["house", "market", "house", "tower"]
    do(world, Demolish(building(world, "market").id))
    run(world, 50, player)
    assert town(world) == ["house", "house", "tower", "market"]


def test_it_saves_up_for_an_entry_and_does_not_buy_a_cheaper_one_after_it():
    world = rich_world(gold=300)
    run(world, 50, ruler(build=["market", "house"]))
    assert not town(world)


def test_an_entry_with_no_site_holds_nothing_up_however_dear_it_is():
    giant = "buildings: {smithy: {size: [64, 64], levels: [{price: 99999, hp: 9}]}}"
    world = rich_world(changes=giant)
    run(world, 50, ruler(build=["smithy", "house"]))
    assert town(world) == ["house"]


def test_it_upgrades_the_castle_for_an_entry_and_fills_its_guilds_and_does_no_more():
    world = rich_world(changes=NEST, buildings=[("nest", 54, 44)])
    given = commands_of(world, ruler(build=["paladin_guild"]), 3 * MINUTE)
    assert given == {"Upgrade", "Build", "Hire"}
    assert (building(world, "castle").level, crown(world).tally.heroes_hired) == (2, 4)


def test_a_trading_post_in_the_list_goes_far_from_the_castle():
    world = make_world((90, 40), gold=9000, castle=(6, 16), mapped=True)
    run(world, 3 * MINUTE, ruler(build=["trading_post"]))
    assert town(world) == ["trading_post"]


@pytest.mark.parametrize("uses", [[], ["temple"]])
def test_only_a_ruler_that_uses_the_temple_builds_one_and_raises_the_dead(uses):
    world = rich_world(buildings=[("warrior_guild", 20, 20)])
    hero = hero_of_level(world, "warrior", 40.5, 30.5, 5)
    set_hp(world, hero, 0)
    given = commands_of(world, ruler(uses=uses, temperament={"hires": False}), 3 * MINUTE)
    assert given == ({"Build", "Resurrect"} if uses else set())


@pytest.mark.parametrize("uses", [[], ["spells"]])
def test_only_a_ruler_that_uses_spells_casts(uses):
    world = rich_world(
        places={"road": (58, 22)},
        waves=[{"at_seconds": 1, "place": "road", "units": {"goblin": 9}}],
    )
    assert ("Cast" in commands_of(world, ruler(uses=uses), MINUTE)) == bool(uses)


def test_the_idle_ruler_does_not_even_hire():
    world = rich_world(buildings=[("ranger_guild", 10, 10)])
    assert not commands_of(world, RULERS["idle"], 30)


@pytest.mark.parametrize(
    ("use", "commands"),
    [
        ("bounties", {"PostBounty"}),
        ("research", {"StartResearch"}),
        ("upgrades", {"Upgrade"}),
        ("trade", {"Upgrade"}),
        ("walls", {"RaiseWall"}),
        ("holdings", set()),
        ("choices", {"Build"}),
    ],
)
def test_each_use_brings_only_its_own_commands(use, commands):
    world = rich_world(changes=NEST, buildings=[("nest", 54, 44), ("warrior_guild", 20, 20)])
    assert commands_of(world, ruler(uses=[use]), 60) - {"RaiseBounty"} == {"Hire", *commands}


def test_towers_guard_the_castle_on_the_side_of_the_threat():
    world = rich_world(changes=NEST, buildings=[("nest", 54, 21)])
    run(world, 30, ruler(build=["tower", "tower"]))
    castle = building(world, "castle").footprint
    for tower in (it.seen.footprint for it in view(world).report_town()[1:]):
        assert castle.gap(tower.centre) <= 5
        assert tower.centre[0] > castle.centre[0]


def walls_of(world):
    return [it for it in view(world).survey().buildings.values() if it.type.wall]


def can_be_reached_from_outside(world):
    walls = {it.footprint[:2] for it in walls_of(world)}
    reached, edge = {(0, 0)}, deque([(0, 0)])
    while edge:
        x, y = edge.popleft()
        for tile in {(x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)} - walls - reached:
            if world.level.bounds.holds(tile):
                reached.add(tile)
                edge.append(tile)
    return building(world, "castle").footprint.door_tile in reached


def test_walls_close_round_the_town_with_gates_and_a_breach_is_mended():
    world, memory = rich_world(buildings=[("market", 20, 21), ("ranger_guild", 34, 21)]), {}
    player = ruler(uses=["walls"])
    run(world, 6 * MINUTE, player, memory)
    assert not can_be_reached_from_outside(world)
    assert [it.kind for it in walls_of(world)].count("gate") == 4
    pieces = [it for it in walls_of(world) if it.kind == "wall"]
    do(world, Demolish(pieces[3].id))
    assert can_be_reached_from_outside(world)
    run(world, MINUTE, player, memory)
    assert not can_be_reached_from_outside(world)


def test_the_wall_takes_in_a_stretch_that_stands_already():
    old = [("wall", x, 15) for x in range(24, 32)]
    world = rich_world(buildings=[("ranger_guild", 34, 21), *old])
    run(world, 5 * MINUTE, ruler(uses=["walls"]))
    assert not can_be_reached_from_outside(world)
    assert {it.footprint.y for it in walls_of(world) if it.footprint.x == 28} == {15, 27}


def test_a_timid_temperament_holds_back_an_attack():
    def posts(**temperament):
        world = rich_world(buildings=[("rat_warren", 54, 44), ("warrior_guild", 20, 20)])
        run(world, 60, ruler(uses=["bounties"], temperament=temperament))
        return [it.kind for it in crown(world).bounties.values()]

    assert posts(superiority=0, least_superiority=0) == [BountyKind.DESTROY]
    assert not posts(superiority=0, least_superiority=100)


@pytest.mark.parametrize("end", ["minimum", "maximum"])
def test_every_number_of_a_temperament_has_a_range_and_plays_at_its_ends(end):
    schema = json.loads((MAPS / "schemas/ruler.json").read_text())["$defs"]["Temperament"]
    numbers = {key: it[end] for key, it in schema["properties"].items() if it["type"] != "boolean"}
    world = rich_world(changes=NEST, buildings=[("nest", 54, 44), ("warrior_guild", 20, 20)])
    run(world, MINUTE, ruler(uses=list(Use), temperament=numbers))


@pytest.mark.slow
def test_by_rote_wins_the_first_mission():
    game = open_game("alder_ford", 1, "normal", ruler="by_rote")
    while not game.is_over and game.world.tick < 40 * MINUTE:
        game.step()
    assert game.view.outcome is Outcome.VICTORY
