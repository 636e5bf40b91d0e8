"""The cap on living units, and prices that stop growing."""

import pytest

from game import limits
from game.content.geometry import Rect
from game.rules.kingdom.commands import Refusal, Why, check
from game.rules.kingdom.commands.construction import price_of_next
from game.rules.kingdom.commands.guilds import Hire
from game.rules.kingdom.commands.temple import Resurrect
from game.rules.kingdom.entities import FIRST_CROWN, MONSTERS
from game.rules.kingdom.events import EventKind
from game.rules.kingdom.scenario.waves import send_band
from game.rules.kingdom.town.sites import add_building
from tests.worlds import (
    QUIET,
    building,
    crown,
    do,
    hero_of_level,
    make_world,
    of_kind,
    run,
    set_hp,
    spawn,
    unit,
    units,
)

UNRESERVED, CAP = 10, 12


@pytest.fixture
def low_cap(monkeypatch):
    monkeypatch.setattr(limits, "UNRESERVED_UNITS", UNRESERVED)
    monkeypatch.setattr(limits, "UNITS", CAP)


def crowded(count=UNRESERVED, changes=(), **level):
    world = make_world((60, 40), changes=[*QUIET, *changes], places={"edge": (55, 5)}, **level)
    for index in range(count):
        spawn(world, "dummy", 40.5 + index, 38.5)
    return world


def test_a_wave_is_cut_short_and_the_player_is_told(low_cap):
    world = crowded(7, waves=[{"at_seconds": 1, "place": "edge", "units": {"goblin": 9}}])
    assert len(of_kind(run(world, 6), EventKind.LAND_FULL)) == 1
    assert len(units(world, "goblin")) == 3


def test_a_lair_neither_breeds_nor_raids_nor_sallies_until_there_is_room(low_cap):
    lair = """buildings: {nest: {lair: {breed_ticks: 1, capacity: 9, sallies: [5], raids:
        {units: [goblin], first_seconds: 1, every_seconds: 1, size: 5}}}}"""
    world = crowded(changes=[lair], buildings=[("nest", 50, 10)])
    building(world, "nest").hp -= 1
    run(world, 12)
    assert len(units(world, "dummy")) == len(world.units) == UNRESERVED
    set_hp(world, unit(world, "dummy"), 0)
    run(world, 2)
    assert len(units(world, "giant_rat")) == 1


def test_nothing_is_summoned_or_split_off_in_a_full_land(low_cap):
    world = crowded(UNRESERVED - 1)
    set_hp(world, spawn(world, "slime", 50.5, 5.5), 0)
    hero_of_level(world, "necromancer", 5.5, 12.5, 9)
    assert not of_kind(run(world, 30), EventKind.SUMMONED)
    assert {it.kind for it in world.units.values()} == {"dummy", "necromancer"}


def test_monsters_leave_room_for_collectors_but_not_for_villagers(low_cap):
    world = crowded()
    for kind, x in (("house", 12), ("tax_office", 20)):
        add_building(world, FIRST_CROWN, kind, Rect(x, 3, *world.content.buildings[kind].size), 1)
    run(world)
    assert units(world, "collector")
    assert not units(world, "villager")


def test_heroes_are_hired_and_raised_up_to_the_cap_itself(low_cap):
    world = crowded(buildings=[("warrior_guild", 12, 3), ("temple", 20, 3)], gold=9000)
    hire = Hire(building(world, "warrior_guild").id)
    do(world, hire)
    set_hp(world, unit(world, "warrior"), 0)
    run(world)
    for _ in range(CAP - UNRESERVED):
        do(world, hire)
    raising = Resurrect(building(world, "temple").id, crown(world).graves[0].id)
    assert (
        check(world, crown(world), hire)
        == check(world, crown(world), raising)
        == Refusal(Why.LAND_FULL)
    )


def test_a_broad_unit_counts_by_its_area(low_cap):
    world = crowded(0, changes=["units: {troll: {radius: 1}}"])
    send_band(world, {"troll": 9}, "edge")
    assert len(world.units) == UNRESERVED // 4


def test_bands_that_come_to_one_place_together_do_not_stand_in_a_heap():
    world = crowded(0)
    for _ in range(10):
        send_band(world, {"goblin": 100}, "edge")
    assert len(world.units) == 1000
    assert len(world.bodies.about((55, 5), 2, (MONSTERS,))) < 2 * limits.BAND


@pytest.mark.parametrize(("growth", "houses"), [(10, 8), (10, 400), (1000, 120)])
def test_a_price_stops_growing(growth, houses):
    sites = [("house", 12 + it % 20 * 4, 2 + it // 20 * 4) for it in range(houses)]
    changes = f"buildings: {{house: {{price_growth: {growth}, residents: []}}}}"
    world = make_world((100, 90), changes=changes, buildings=sites)
    assert price_of_next(world, crown(world), "house") == limits.NUMBER
