"""The marks of each map layer."""

import math

import pytest

from game.rules.kingdom.commands.construction import Build
from game.rules.kingdom.commands.jobs import MoveJob, PauseJob
from game.rules.kingdom.events import EventKind
from game.rules.kingdom.queries.layers import Layer, Path, Ring, Status, Tag, marks
from tests.worlds import (
    DUMMY,
    FAR_SIGHT,
    NEST,
    UNARMED_CASTLE,
    building,
    crown,
    do,
    give,
    make_world,
    run,
    run_until,
    set_hp,
    spawn,
    unit,
)

QUIET = [UNARMED_CASTLE, DUMMY, NEST]
RAIDS = """
buildings: {nest: {lair: {raids: {units: [goblin], first_seconds: 31, every_seconds: 99, size: 1}}}}
"""


def of_shape(world, layer, shape):
    return [mark for mark in marks(world, crown(world), layer) if isinstance(mark, shape)]


@pytest.mark.parametrize(("gap", "status"), [(8.0, Status.TROUBLE), (8.1, Status.WELL)])
def test_supply_rings_each_shop_at_the_range_where_a_monster_scares_customers(gap, status):
    world = make_world(
        changes=[*QUIET, FAR_SIGHT],
        buildings=[("market", 12, 3), ("smithy", 30, 3), ("house", 24, 3), ("rogue_guild", 2, 20)],
        units=[("dummy", 14, 4.5 + gap)],
    )
    assert marks(world, crown(world), Layer.SUPPLY) == [
        Ring(building(world, "market").id, status, (14, 4.5), 8),
        Ring(building(world, "smithy").id, Status.WELL, (32, 4.5), 8),
    ]


@pytest.mark.parametrize(
    ("gold", "status"),
    [(400, Status.WELL), (401, Status.WATCH), (599, Status.WATCH), (600, Status.TROUBLE)],
)
def test_gold_shows_the_sum_in_each_till_and_warns_as_it_fills(gold, status):
    world = make_world(buildings=[("smithy", 12, 3), ("smithy", 20, 3)])
    smithy = building(world, "smithy")
    give(world, smithy.till, gold)
    assert marks(world, crown(world), Layer.GOLD) == [Tag(smithy.id, status, (14, 4.5), gold)]


def test_a_collectors_path_flows_towards_the_castle_both_ways_and_reddens_near_a_monster():
    world = make_world(changes=QUIET, buildings=[("smithy", 30, 3)])
    collector, smithy = unit(world, "collector"), building(world, "smithy")
    give(world, smithy.till, 100)
    run(world, 10)
    [out] = of_shape(world, Layer.GOLD, Path)
    assert (out.points[0], out.points[-1]) == (smithy.footprint.door, world.position(collector))
    run_until(world, EventKind.TILL_EMPTIED)
    run(world, 5)
    [home], [load] = (of_shape(world, Layer.GOLD, shape) for shape in (Path, Tag))
    assert home.points[-1] == building(world, "castle").footprint.door
    assert (load.owner, load.number, home.status) == (collector.id, 100, Status.WELL)
    spawn(world, "dummy", 12, 9)
    assert of_shape(world, Layer.GOLD, Path)[0].status is Status.WATCH
    spawn(world, "dummy", 30, 10)
    assert of_shape(world, Layer.GOLD, Path)[0].status is Status.TROUBLE


def test_supply_rings_taverns_and_libraries_too():
    world = make_world(buildings=[("tavern", 12, 3), ("library", 20, 3), ("tax_office", 28, 3)])
    rings = [(it.centre, it.radius) for it in marks(world, crown(world), Layer.SUPPLY)]
    assert rings == [((14, 4.5), 8), ((22, 4.5), 8)]


def test_a_caravans_road_flows_from_the_castle_to_its_post_and_shows_how_safe_it_is():
    world = make_world((60, 24), changes=[*QUIET, FAR_SIGHT], buildings=[("trading_post", 48, 4)])
    post, mule = building(world, "trading_post"), unit(world, "caravan")
    run_until(world, lambda: mule.owed and not mule.inside)
    [road] = of_shape(world, Layer.GOLD, Path)
    assert (road.owner, road.points[0], road.points[-1]) == (post.id, (4.5, 7.5), (49.5, 7.5))
    assert [(it.owner, it.number) for it in of_shape(world, Layer.GOLD, Tag)] == [(mule.id, 27)]
    statuses = [road.status]
    spawn(world, "dummy", 30, 10)
    for _ in range(2):
        statuses.append(of_shape(world, Layer.GOLD, Path)[0].status)
        run(world, 50)
    assert statuses == [Status.WELL, Status.WATCH, Status.TROUBLE]


def test_works_numbers_the_jobs_in_the_crews_order():
    world = make_world()
    do(world, Build("house", (10, 3)))
    do(world, Build("tower", (4, 12)))
    house, tower = crown(world).jobs
    do(world, MoveJob(tower.id, 0))
    do(world, PauseJob(house.id, True))
    assert [(it.owner, it.number, it.status) for it in marks(world, crown(world), Layer.WORKS)] == [
        (tower.building, 1, Status.WELL),
        (house.building, 2, Status.WATCH),
    ]


def test_threats_rings_a_seen_lair_and_joins_its_raid_to_the_castle_until_that_is_dead():
    world = make_world(changes=[*QUIET, RAIDS], buildings=[("nest", 16, 8)])
    [ring] = marks(world, crown(world), Layer.THREATS)
    assert (ring.centre, ring.status) == ((17.5, 9.5), Status.WATCH)
    run_until(world, EventKind.RAID_MUSTERING)
    ring, line, banner = marks(world, crown(world), Layer.THREATS)
    assert (banner.seconds, (banner.start, banner.end)) == (30, line.points)
    assert (ring.status, line.points) == (Status.TROUBLE, ((17.5, 9.5), (5, 4.5)))
    run(world, 155)
    [line] = of_shape(world, Layer.THREATS, Path)
    assert line.points[0] in [pytest.approx(world.position(it), abs=2) for it in world.monsters()]
    for raider in world.monsters():
        set_hp(world, raider, 0)
    run(world, 5)
    assert not of_shape(world, Layer.THREATS, Path)


def test_a_lair_that_no_one_has_seen_is_on_no_layer_even_while_it_musters():
    world = make_world(changes=[*QUIET, RAIDS], buildings=[("nest", 34, 24)])
    run_until(world, EventKind.RAID_MUSTERING)
    assert {mark.owner for layer in Layer for mark in marks(world, crown(world), layer)} == {
        crown(world).castle
    }
    spawn(world, "ranger", 30, 22)
    assert math.dist(marks(world, crown(world), Layer.THREATS)[0].centre, (35.5, 25.5)) == 0
