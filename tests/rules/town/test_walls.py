"""Raising walls and gates, and what monsters do about them."""

import pytest

from game.content.definitions.units import Pursuit
from game.rules.kingdom.commands import Refusal, Why, check
from game.rules.kingdom.commands.construction import Build
from game.rules.kingdom.commands.jobs import CancelJob
from game.rules.kingdom.commands.walls import RaiseWall
from game.rules.kingdom.events import EventKind
from game.rules.kingdom.town.population import remove_unit
from game.storage.codec import state_hash
from tests.worlds import (
    DUMMY,
    EMPTY_CASTLE,
    FAR_SIGHT,
    NO_TRAITS,
    QUIET,
    UNARMED_CASTLE,
    afflict,
    building,
    crown,
    do,
    is_alive,
    make_world,
    march,
    of_kind,
    pursuit,
    reloaded,
    run,
    run_until,
    spawn,
    unit,
    units,
)

CREW = [NO_TRAITS, UNARMED_CASTLE, FAR_SIGHT, DUMMY]


def line(x, top=0, bottom=30):
    return tuple((x, y) for y in range(top, bottom))


def walled(gate=15, bottom=30, changes=(), **level):
    """A wall down column 20, with one gate."""
    pieces = [("gate" if y == gate else "wall", 20, y) for y in range(bottom)]
    return make_world(changes=[*QUIET, FAR_SIGHT, *changes], buildings=pieces, **level)


def raider(world, kind, x, y):
    monster = spawn(world, kind, x, y)
    monster.raiding = True
    return monster


def test_a_wall_is_one_job_paid_by_the_piece_and_raised_from_one_end():
    world = make_world(changes=CREW)
    do(world, RaiseWall("wall", line(20, 5, 10)))
    assert (crown(world).treasury.gold, len(crown(world).jobs)) == (2000 - 5 * 12, 1)
    run_until(world, lambda: len(world.walls(crown(world))) == 2)
    do(world, CancelJob(crown(world).jobs[0].id))
    assert [wall.footprint[:2] for wall in world.walls(crown(world))] == [(20, 5), (20, 6)]
    assert crown(world).treasury.gold == 2000 - 2 * 12


def test_a_wall_that_would_shut_land_off_gets_one_gate_and_the_crew_is_never_trapped():
    world = make_world(changes=CREW)
    order = RaiseWall("wall", line(20))
    assert check(world, crown(world), order) == 29 * 12 + 40
    do(world, order)
    run_until(world, lambda: not crown(world).jobs)
    run_until(world, lambda: all(each.inside for each in units(world, "worker")))
    assert [wall.footprint[:2] for wall in world.walls(crown(world)) if wall.kind == "gate"] == [
        (20, 15)
    ]
    assert world.stuck_units == 0


def test_a_ring_ordered_side_by_side_is_never_sealed():
    world = make_world(changes=CREW)
    rows = [tuple((x, y) for x in range(20, 28)) for y in (10, 17)]
    for side in (*rows, line(20, 10, 18), line(27, 10, 18)):
        do(world, RaiseWall("wall", side))
    run_until(world, lambda: not crown(world).jobs)
    inside, outside = (23.5, 13.5), (5.5, 20.5)
    assert (
        world.grid_for(crown(world)).joined(inside, outside),
        world.barred_grid.joined(inside, outside),
    ) == (
        True,
        False,
    )


def test_a_wall_gets_a_gate_where_it_crosses_a_road():
    world = make_world(changes=CREW, paint=[("=", 0, 12, 40, 3)])
    pieces = RaiseWall("wall", line(20, 8, 25)).pieces(world, crown(world))
    assert [tile for tile, kind in pieces.items() if kind == "gate"] == [(20, 13)]


def test_a_wall_leaves_out_water_buildings_doorsteps_and_the_dark():
    world = make_world(changes=EMPTY_CASTLE, paint=[("~", 4, 12, 1, 2)])
    pieces = RaiseWall("wall", line(4, 4, 40)).pieces(world, crown(world))
    assert [y for _, y in pieces] == [9, 10, 11, *range(14, 24)]
    assert check(world, crown(world), RaiseWall("wall", line(38))) == Refusal(Why.NOTHING_TO_WALL)
    assert check(world, crown(world), RaiseWall("house", line(12))) == Refusal(Why.NOT_OFFERED)
    assert check(world, crown(world), Build("wall", (12, 12))) == Refusal(Why.NOT_OFFERED)


def test_no_building_may_block_the_only_gate_or_stand_where_a_wall_is_planned():
    world = walled()
    assert check(world, crown(world), Build("tower", (21, 14))) == Refusal(Why.BLOCKS_THE_WAY)
    assert check(world, crown(world), Build("tower", (21, 5))) == 250
    do(world, RaiseWall("wall", line(12, 10, 20)))
    assert check(world, crown(world), Build("tower", (11, 14))) == Refusal(Why.TOO_CLOSE)


def test_a_gate_can_replace_a_piece_of_wall():
    world = make_world(changes=CREW, buildings=[("wall", 14, y) for y in (9, 10, 11)])
    do(world, RaiseWall("gate", ((14, 10),)))
    run_until(world, lambda: not crown(world).jobs)
    assert sorted((it.footprint.y, it.kind) for it in world.walls(crown(world))) == [
        (9, "wall"),
        (10, "gate"),
        (11, "wall"),
    ]


def test_heroes_pass_a_gate_and_monsters_do_not():
    world = walled()
    assert not march(world, [(spawn(world, "warrior", 10.5, 5.5), (30.5, 5.5))], 150)
    goblin = spawn(world, "goblin", 21.5, 15.5)
    assert march(world, [(goblin, (10.5, 15.5))], 60)
    assert world.position(goblin)[0] >= 21


def test_fifty_units_pass_a_one_tile_gate_in_both_directions():
    world, errands = walled(), []
    for index in range(25):
        row, column = divmod(index, 5)
        west, east = (17.5 - column, 13.5 + row), (23.5 + column, 13.5 + row)
        errands.append((spawn(world, "warrior", *west), (east[0] + 8, east[1])))
        errands.append((spawn(world, "worker", *east), (west[0] - 8, west[1])))
    assert not march(world, errands, 400, within=2)
    assert world.stuck_units == 0


def test_one_who_is_held_up_for_long_in_a_breach_slips_through():
    pieces = [("wall", x, y) for x in (20, 21, 22) for y in range(30) if y != 15]
    boulder = "units: {dummy: {radius: 0.5}}"
    world = make_world(changes=[*QUIET, UNARMED_CASTLE, boulder], buildings=pieces)
    for x in (20.5, 21.5, 22.5):
        afflict(world, spawn(world, "dummy", x, 15.5), "netted", 999)
    assert not march(world, [(spawn(world, "goblin", 18.5, 15.5), (30.5, 15.5))], 200)
    assert world.stuck_units == 0


def test_a_raider_waits_behind_a_friend_who_fights_in_a_gap_and_then_goes_on():
    pieces = [("wall", x, y) for x in (20, 21, 22) for y in range(30) if y != 15]
    boulder = "units: {dummy: {radius: 0.5}}"
    world = make_world(changes=[*QUIET, UNARMED_CASTLE, boulder], buildings=pieces)
    friends = [spawn(world, "dummy", x, 15.5) for x in (20.5, 21.5, 22.5)]
    for friend in friends:
        afflict(world, friend, "netted", 999)
    goblin = raider(world, "goblin", 24.5, 15.5)
    for _ in range(400):
        friends[0].struck_at = world.tick
        run(world)
    assert (world.position(goblin)[0] > 22, world.stuck_units) == (True, 0)
    for friend in friends:
        remove_unit(world, friend)
    run_until(world, lambda: building(world, "castle").attackers)


def test_raiders_who_are_shut_out_make_a_breach_and_pour_through():
    world = walled()
    for y in (4, 5, 6):
        raider(world, "goblin", 30, y)
    events = run_until(world, lambda: building(world, "castle").attackers)
    assert 1 <= len(of_kind(events, EventKind.BUILDING_FELL)) <= 3
    assert (world.stuck_units, crown(world).tally.buildings_lost) == (0, 0)


@pytest.mark.parametrize(("kind", "pieces_left"), [("goblin", 24), ("orc_brute", 23)])
def test_a_goblin_walks_round_a_wall_that_an_orc_breaks(kind, pieces_left):
    world = walled(bottom=24)
    raider(world, kind, 38, 6)
    run_until(world, lambda: building(world, "castle").attackers)
    assert len(world.walls(crown(world))) == pieces_left


def test_archers_shoot_over_a_wall_and_swords_do_not_reach():
    world = walled(
        gate=29, units=[("ranger", 18.5, 5.5), ("dummy", 21.4, 5.5), ("warrior", 19.6, 5.5)]
    )
    run(world, 10)
    assert unit(world, "dummy").attackers == [unit(world, "ranger").id]


def test_a_warrior_goes_out_by_the_gate_to_those_who_batter_the_wall():
    world = walled(units=[("warrior", 17, 5)])
    goblin = raider(world, "goblin", 23, 5)
    run_until(world, lambda: not is_alive(world, goblin), 200)
    assert len(world.walls(crown(world))) == 30


def test_the_crew_repairs_a_wall():
    world = make_world(changes=CREW, buildings=[("wall", 14, y) for y in (9, 10, 11)])
    world.walls(crown(world))[1].hp = 250
    run_until(world, EventKind.REPAIRED, 100)


def test_a_siege_is_the_same_after_a_save():
    world = walled(units=[("warrior", 17, 5), ("dwarf", 10, 10)])
    for y in range(3, 9):
        raider(world, "orc_brute" if y == 5 else "goblin", 30, y)
    saved = reloaded(world)
    for _ in range(12):
        run(world, 17)
        run(saved, 17)
        saved = reloaded(saved)
    assert len(world.walls(crown(world))) < 30
    assert state_hash(saved) == state_hash(world)


@pytest.mark.parametrize("y", [13.6, 14.1, 14.8, 16.2, 17])
def test_one_who_is_jostled_past_the_gate_finds_it_again_at_once(y):
    world = walled()
    walker = spawn(world, "warrior", 19.5, 15.5)
    errands = march(world, [(walker, (30.5, 15.5))], 1)
    world.bodies.position[walker.slot] = 19.6, y
    assert not march(world, errands, 52)


def test_a_monster_that_is_shot_from_behind_a_wall_breaks_in():
    pieces = [("gate" if y == 15 else "wall", 20, y) for y in range(30)]
    world = make_world(
        changes=QUIET, buildings=[*pieces, ("tower", 17, 24)], units=[("troll", 24, 25)]
    )
    run_until(world, lambda: building(world, "tower").attackers, 200)


def test_no_door_may_open_onto_a_gate():
    world = make_world(changes=QUIET, buildings=[("gate", 12, 14)])
    assert check(world, crown(world), Build("house", (12, 12))) == Refusal(Why.DOOR_BLOCKED)


def test_a_dwarf_leaves_alone_a_wall_that_it_cannot_reach():
    world = make_world(
        changes=QUIET,
        paint=[("~", 20, 0, 2, 30)],
        buildings=[("wall", 26, 10)],
        units=[("dwarf", 12, 12)],
    )
    building(world, "wall").hp = 100
    run(world, 2)
    assert pursuit(unit(world, "dwarf")) is not Pursuit.MEND


@pytest.mark.parametrize("y", [9.5, 11.5, 19.5])
def test_a_hero_who_flees_makes_a_dash_past_a_monster_that_stands_by_the_only_gate(y):
    dread = "units: {dummy: {hp: 4000, weapon: {attack: 40}}}"
    world = walled(changes=[dread], units=[("dummy", 21.6, 14.4), ("wizard", 22.5, y)])
    wizard = unit(world, "wizard")
    run_until(world, lambda: world.position(wizard)[0] < 19, 140)
