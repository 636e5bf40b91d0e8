"""Fighters take places of their own, so that each can be seen and counted."""

import math
from itertools import combinations

import pytest

from game.play.crowding import CrowdingMeter
from game.rules.kingdom.combat.spacing import gap
from game.rules.kingdom.entities import Step
from tests.worlds import (
    FAR_SIGHT,
    QUIET,
    apart,
    building,
    make_world,
    place,
    run,
    run_until,
    unit,
    units,
)

STOUT = "buildings: {castle: {levels: [{hp: 900000}]}}"
TOUGH = "units: {dummy: {hp: 9000}}"


def mob(kind, count, *others, changes=()):
    band = [(kind, 14 + index % 3 * 0.7, 13 + index // 3 * 0.7) for index in range(count)]
    return make_world(changes=[*QUIET, FAR_SIGHT, TOUGH, *changes], units=[*band, *others])


def strikers(world, kind):
    return [it for it in units(world, kind) if it.struck and world.tick - it.acted_at <= 5]


def least_distance(world, band):
    return min(apart(world, *pair) for pair in combinations(band, 2))


def test_blades_ring_their_target_and_the_rest_wait_a_step_back():
    world = mob("warrior", 12, ("dummy", 17.5, 14))
    run(world, 80)
    ring, foe = strikers(world, "warrior"), unit(world, "dummy")
    assert 5 <= len(ring) <= 8
    assert least_distance(world, units(world, "warrior")) > 0.9
    assert any(world.position(it)[0] > world.position(foe)[0] + 0.7 for it in ring)
    assert all(gap(world, it, foe) < 4 for it in units(world, "warrior"))
    assert world.stuck_units == 0


def test_a_large_body_has_room_for_more_blades_and_keeps_them_off_its_picture():
    world = mob("warrior", 12, ("dummy", 18.5, 14), changes=["units: {dummy: {bulk: 1.2}}"])
    run(world, 100)
    ring = strikers(world, "warrior")
    assert len(ring) > 8
    assert min(apart(world, it, unit(world, "dummy")) for it in ring) > 1.9


def test_a_blade_that_finds_no_place_goes_for_another_foe():
    world = mob("warrior", 12, ("dummy", 17.5, 14), ("dummy", 20.5, 14))
    run(world, 100)
    assert {it.struck for it in strikers(world, "warrior")} == {
        it.id for it in units(world, "dummy")
    }


def test_archers_fan_out_in_an_arc():
    world = mob("ranger", 9, ("dummy", 21, 14))
    run(world, 80)
    archers = strikers(world, "ranger")
    assert len(archers) == 9
    assert least_distance(world, archers) > 0.9


def test_raiders_spread_along_the_walls_of_a_building():
    rats = [("giant_rat", 14 + index * 0.3, 14) for index in range(10)]
    sturdy = "buildings: {smithy: {levels: [{hp: 9000}]}}"
    world = make_world(
        changes=[*QUIET, FAR_SIGHT, sturdy], buildings=[("smithy", 14, 9)], units=rats
    )
    run(world, 100)
    smithy = building(world, "smithy")
    gnawing = [it for it in strikers(world, "giant_rat") if it.struck == smithy.id]
    assert len(gnawing) >= 8
    assert least_distance(world, gnawing) > 0.9


def test_crowding_is_the_share_of_fighters_with_a_neighbour_too_near():
    places = [(12, 12), (12.5, 12), *((14 + 2 * index, 12) for index in range(6))]
    world = make_world(changes=QUIET, units=[("dummy", *at) for at in places])
    meter = CrowdingMeter()
    for each in units(world, "dummy")[:7]:
        each.task.step = Step.FIGHTING
    meter.sample(world)
    assert meter.fighters == 0
    units(world, "dummy")[7].task.step = Step.FIGHTING
    meter.sample(world)
    assert math.isclose(meter.share, 2 / 8)


@pytest.mark.parametrize(
    ("kind", "width"),
    [("skeleton", 1), ("orc_brute", 1), ("orc_brute", 2), ("mammoth", 2), ("troll", 3)],
)
def test_a_marching_raid_closes_ranks_to_pass_a_gap(kind, width):
    cliff = [("#", 20, 0, 3, 14), ("#", 20, 14 + width, 3, 16 - width)]
    band = [(kind, 27 + index % 4, 12 + index // 4) for index in range(20)]
    world = make_world(changes=[*QUIET, STOUT], paint=cliff, units=band)
    for each in units(world, kind):
        each.raiding = True
    ticks = round(60 / world.content.units[kind].speed)  # three times the walk
    run_until(world, lambda: all(world.position(it)[0] < 20 for it in units(world, kind)), ticks)
    assert world.stuck_units == 0


def test_two_fliers_do_not_hold_each_other_off_a_corner():
    world = make_world(
        changes=[*QUIET, STOUT], units=[("harpy", 29.9, 20.5), ("harpy", 31.1, 20.5)]
    )
    pair = units(world, "harpy")
    for each in pair:
        each.raiding = True
    run_until(world, lambda: all(it.route and it.route.waypoints for it in pair), 20)
    for each, x in zip(pair, (29.9, 31.1), strict=True):
        route = each.route
        place(world, each, x, 20.5)
        each.route, route.waypoints = route, [(30.5, 20.5), *route.waypoints]
        world.bodies.on_course[each.slot] = False
    run_until(world, lambda: all(world.position(it)[0] < 25 for it in pair), 130)
    assert world.stuck_units == 0


def test_a_flock_keeps_apart_while_it_gives_chase():
    bait = "units: {worker: {hp: 90000, speed: 0.4}}"
    world = mob("harpy", 12, ("worker", 19.5, 14.5), changes=[bait])
    runner, meter = unit(world, "worker"), CrowdingMeter()
    for tick in range(150):
        turn = tick / 12
        place(world, runner, 20 + 6 * math.cos(turn), 18 + 6 * math.sin(turn))
        run(world, 1)
        if tick > 10:
            meter.sample(world)
    assert meter.fighters > 200
    assert meter.share <= 0.15


def test_a_pack_keeps_its_distances_while_it_gives_chase():
    world = mob("goblin", 9, ("ranger", 26, 14), changes=["units: {goblin: {sight: 20}}"])
    run(world, 12)
    pack = units(world, "goblin")
    assert all(it.task.step is Step.FIGHTING for it in pack)
    assert least_distance(world, pack) > 0.9
