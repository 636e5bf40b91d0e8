"""Raising walls and gates, and what monsters do about them."""

import pytest

from game.content.units import Pursuit
from game.rules.kingdom.commands import Refusal, Why, check
from game.rules.kingdom.commands.construction import Build
from game.rules.kingdom.commands.jobs import CancelJob
from game.rules.kingdom.commands.walls import RaiseWall
from game.rules.kingdom.events import Happening
from game.storage.codec import state_hash
from tests.worlds import (
    DUMMY,
    EMPTY_CASTLE,
    FAR_SIGHT,
    NO_TRAITS,
    QUIET,
    UNARMED_CASTLE,
    building,
    do,
    is_alive,
    make_kingdom,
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
    return make_kingdom(changes=[*QUIET, FAR_SIGHT, *changes], buildings=pieces, **level)


def raider(kingdom, kind, x, y):
    monster = spawn(kingdom, kind, x, y)
    monster.raiding = True
    return monster


def test_a_wall_is_one_job_paid_by_the_piece_and_raised_from_one_end():
    kingdom = make_kingdom(changes=CREW)
    do(kingdom, RaiseWall("wall", line(20, 5, 10)))
    assert (kingdom.treasury.gold, len(kingdom.jobs)) == (2000 - 5 * 12, 1)
    run_until(kingdom, lambda: len(kingdom.walls()) == 2)
    do(kingdom, CancelJob(kingdom.jobs[0].id))
    assert [wall.footprint[:2] for wall in kingdom.walls()] == [(20, 5), (20, 6)]
    assert kingdom.treasury.gold == 2000 - 2 * 12


def test_a_wall_that_would_shut_land_off_gets_one_gate_and_the_crew_is_never_trapped():
    kingdom = make_kingdom(changes=CREW)
    order = RaiseWall("wall", line(20))
    assert check(kingdom, order) == 29 * 12 + 40
    do(kingdom, order)
    run_until(kingdom, lambda: not kingdom.jobs)
    run_until(kingdom, lambda: all(each.inside for each in units(kingdom, "worker")))
    assert [wall.footprint[:2] for wall in kingdom.walls() if wall.kind == "gate"] == [(20, 15)]
    assert kingdom.tally.stuck_units == 0


def test_a_ring_ordered_side_by_side_is_never_sealed():
    kingdom = make_kingdom(changes=CREW)
    rows = [tuple((x, y) for x in range(20, 28)) for y in (10, 17)]
    for side in (*rows, line(20, 10, 18), line(27, 10, 18)):
        do(kingdom, RaiseWall("wall", side))
    run_until(kingdom, lambda: not kingdom.jobs)
    inside, outside = (23.5, 13.5), (5.5, 20.5)
    assert (kingdom.grid.joined(inside, outside), kingdom.barred_grid.joined(inside, outside)) == (
        True,
        False,
    )


def test_a_wall_gets_a_gate_where_it_crosses_a_road():
    kingdom = make_kingdom(changes=CREW, paint=[("=", 0, 12, 40, 3)])
    pieces = RaiseWall("wall", line(20, 8, 25)).pieces(kingdom)
    assert [tile for tile, kind in pieces.items() if kind == "gate"] == [(20, 13)]


def test_a_wall_leaves_out_water_buildings_doorsteps_and_the_dark():
    kingdom = make_kingdom(changes=EMPTY_CASTLE, paint=[("~", 4, 12, 1, 2)])
    pieces = RaiseWall("wall", line(4, 4, 40)).pieces(kingdom)
    assert [y for _, y in pieces] == [9, 10, 11, *range(14, 24)]
    assert check(kingdom, RaiseWall("wall", line(38))) == Refusal(Why.NOTHING_TO_WALL)
    assert check(kingdom, RaiseWall("house", line(12))) == Refusal(Why.NOT_OFFERED)
    assert check(kingdom, Build("wall", (12, 12))) == Refusal(Why.NOT_OFFERED)


def test_no_building_may_block_the_only_gate_or_stand_where_a_wall_is_planned():
    kingdom = walled()
    assert check(kingdom, Build("tower", (21, 14))) == Refusal(Why.BLOCKS_THE_WAY)
    assert check(kingdom, Build("tower", (21, 5))) == 250
    do(kingdom, RaiseWall("wall", line(12, 10, 20)))
    assert check(kingdom, Build("tower", (11, 14))) == Refusal(Why.TOO_CLOSE)


def test_a_gate_can_replace_a_piece_of_wall():
    kingdom = make_kingdom(changes=CREW, buildings=[("wall", 14, y) for y in (9, 10, 11)])
    do(kingdom, RaiseWall("gate", ((14, 10),)))
    run_until(kingdom, lambda: not kingdom.jobs)
    assert sorted((it.footprint.y, it.kind) for it in kingdom.walls()) == [
        (9, "wall"),
        (10, "gate"),
        (11, "wall"),
    ]


def test_heroes_pass_a_gate_and_monsters_do_not():
    kingdom = walled()
    assert not march(kingdom, [(spawn(kingdom, "warrior", 10.5, 5.5), (30.5, 5.5))], 150)
    goblin = spawn(kingdom, "goblin", 21.5, 15.5)
    assert march(kingdom, [(goblin, (10.5, 15.5))], 60)
    assert kingdom.position(goblin)[0] >= 21


def test_fifty_units_pass_a_one_tile_gate_in_both_directions():
    kingdom, errands = walled(), []
    for index in range(25):
        row, column = divmod(index, 5)
        west, east = (17.5 - column, 13.5 + row), (23.5 + column, 13.5 + row)
        errands.append((spawn(kingdom, "warrior", *west), (east[0] + 8, east[1])))
        errands.append((spawn(kingdom, "worker", *east), (west[0] - 8, west[1])))
    assert not march(kingdom, errands, 400, within=2)
    assert kingdom.tally.stuck_units == 0


def test_raiders_who_are_shut_out_make_a_breach_and_pour_through():
    kingdom = walled()
    for y in (4, 5, 6):
        raider(kingdom, "goblin", 30, y)
    events = run_until(kingdom, lambda: building(kingdom, "castle").attackers)
    assert 1 <= len(of_kind(events, Happening.BUILDING_FELL)) <= 3
    assert (kingdom.tally.stuck_units, kingdom.tally.buildings_lost) == (0, 0)


@pytest.mark.parametrize(("kind", "pieces_left"), [("goblin", 24), ("orc_brute", 23)])
def test_a_goblin_walks_round_a_wall_that_an_orc_breaks(kind, pieces_left):
    kingdom = walled(bottom=24)
    raider(kingdom, kind, 38, 6)
    run_until(kingdom, lambda: building(kingdom, "castle").attackers)
    assert len(kingdom.walls()) == pieces_left


def test_archers_shoot_over_a_wall_and_swords_do_not_reach():
    kingdom = walled(
        gate=29, units=[("ranger", 18.5, 5.5), ("dummy", 21.4, 5.5), ("warrior", 19.6, 5.5)]
    )
    run(kingdom, 10)
    assert unit(kingdom, "dummy").attackers == [unit(kingdom, "ranger").id]


def test_a_warrior_goes_out_by_the_gate_to_those_who_batter_the_wall():
    kingdom = walled(units=[("warrior", 17, 5)])
    goblin = raider(kingdom, "goblin", 23, 5)
    run_until(kingdom, lambda: not is_alive(kingdom, goblin), 200)
    assert len(kingdom.walls()) == 30


def test_the_crew_repairs_a_wall():
    kingdom = make_kingdom(changes=CREW, buildings=[("wall", 14, y) for y in (9, 10, 11)])
    kingdom.walls()[1].hp = 250
    run_until(kingdom, Happening.REPAIRED, 100)


def test_a_siege_is_the_same_after_a_save():
    kingdom = walled(units=[("warrior", 17, 5), ("dwarf", 10, 10)])
    for y in range(3, 9):
        raider(kingdom, "orc_brute" if y == 5 else "goblin", 30, y)
    saved = reloaded(kingdom)
    for _ in range(12):
        run(kingdom, 17)
        run(saved, 17)
        saved = reloaded(saved)
    assert len(kingdom.walls()) < 30
    assert state_hash(saved) == state_hash(kingdom)


@pytest.mark.parametrize("y", [13.6, 14.1, 14.8, 16.2, 17])
def test_one_who_is_jostled_past_the_gate_finds_it_again_at_once(y):
    kingdom = walled()
    walker = spawn(kingdom, "warrior", 19.5, 15.5)
    errands = march(kingdom, [(walker, (30.5, 15.5))], 1)
    kingdom.bodies.position[walker.slot] = 19.6, y
    assert not march(kingdom, errands, 52)


def test_a_monster_that_is_shot_from_behind_a_wall_breaks_in():
    pieces = [("gate" if y == 15 else "wall", 20, y) for y in range(30)]
    kingdom = make_kingdom(
        changes=QUIET, buildings=[*pieces, ("tower", 17, 24)], units=[("troll", 24, 25)]
    )
    run_until(kingdom, lambda: building(kingdom, "tower").attackers, 200)


def test_no_door_may_open_onto_a_gate():
    kingdom = make_kingdom(changes=QUIET, buildings=[("gate", 12, 14)])
    assert check(kingdom, Build("house", (12, 12))) == Refusal(Why.DOOR_BLOCKED)


def test_a_dwarf_leaves_alone_a_wall_that_it_cannot_reach():
    kingdom = make_kingdom(
        changes=QUIET,
        paint=[("~", 20, 0, 2, 30)],
        buildings=[("wall", 26, 10)],
        units=[("dwarf", 12, 12)],
    )
    building(kingdom, "wall").hp = 100
    run(kingdom, 2)
    assert pursuit(unit(kingdom, "dwarf")) is not Pursuit.MEND


@pytest.mark.parametrize("y", [9.5, 11.5, 19.5])
def test_a_hero_who_flees_makes_a_dash_past_a_monster_that_stands_by_the_only_gate(y):
    dread = "units: {dummy: {hp: 4000, weapon: {attack: 40}}}"
    kingdom = walled(changes=[dread], units=[("dummy", 21.6, 14.4), ("wizard", 22.5, y)])
    wizard = unit(kingdom, "wizard")
    run_until(kingdom, lambda: kingdom.position(wizard)[0] < 19, 140)
