"""The cap on living units, and prices that stop growing."""

import pytest

from game import limits
from game.content.geometry import Rect
from game.rules.kingdom.commands import Refusal, Why, check
from game.rules.kingdom.commands.construction import price_of_next
from game.rules.kingdom.commands.guilds import Hire
from game.rules.kingdom.commands.temple import Resurrect
from game.rules.kingdom.events import Happening
from game.rules.kingdom.lairs import send_band
from game.rules.kingdom.sites import add_building
from tests.worlds import (
    QUIET,
    building,
    do,
    hero_of_level,
    make_kingdom,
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
    kingdom = make_kingdom((60, 40), changes=[*QUIET, *changes], places={"edge": (55, 5)}, **level)
    for index in range(count):
        spawn(kingdom, "dummy", 40.5 + index, 38.5)
    return kingdom


def test_a_wave_is_cut_short_and_the_player_is_told(low_cap):
    kingdom = crowded(7, waves=[{"at_seconds": 1, "place": "edge", "units": {"goblin": 9}}])
    assert len(of_kind(run(kingdom, 6), Happening.LAND_FULL)) == 1
    assert len(units(kingdom, "goblin")) == 3


def test_a_lair_neither_breeds_nor_raids_nor_sallies_until_there_is_room(low_cap):
    lair = """buildings: {nest: {lair: {breed_ticks: 1, capacity: 9, sallies: [5], raids:
        {units: [goblin], first_seconds: 1, every_seconds: 1, size: 5}}}}"""
    kingdom = crowded(changes=[lair], buildings=[("nest", 50, 10)])
    building(kingdom, "nest").hp -= 1
    run(kingdom, 12)
    assert len(units(kingdom, "dummy")) == len(kingdom.units) == UNRESERVED
    set_hp(kingdom, unit(kingdom, "dummy"), 0)
    run(kingdom, 2)
    assert len(units(kingdom, "giant_rat")) == 1


def test_nothing_is_summoned_or_split_off_in_a_full_land(low_cap):
    kingdom = crowded(UNRESERVED - 1)
    set_hp(kingdom, spawn(kingdom, "slime", 50.5, 5.5), 0)
    hero_of_level(kingdom, "necromancer", 5.5, 12.5, 9)
    assert not of_kind(run(kingdom, 30), Happening.SUMMONED)
    assert {it.kind for it in kingdom.units.values()} == {"dummy", "necromancer"}


def test_monsters_leave_room_for_collectors_but_not_for_villagers(low_cap):
    kingdom = crowded()
    for kind, x in (("house", 12), ("tax_office", 20)):
        add_building(kingdom, kind, Rect(x, 3, *kingdom.content.buildings[kind].size), 1)
    run(kingdom)
    assert units(kingdom, "collector")
    assert not units(kingdom, "villager")


def test_heroes_are_hired_and_raised_up_to_the_cap_itself(low_cap):
    kingdom = crowded(buildings=[("warrior_guild", 12, 3), ("temple", 20, 3)], gold=9000)
    hire = Hire(building(kingdom, "warrior_guild").id)
    do(kingdom, hire)
    set_hp(kingdom, unit(kingdom, "warrior"), 0)
    run(kingdom)
    for _ in range(CAP - UNRESERVED):
        do(kingdom, hire)
    raising = Resurrect(building(kingdom, "temple").id, kingdom.graves[0].id)
    assert check(kingdom, hire) == check(kingdom, raising) == Refusal(Why.LAND_FULL)


def test_a_broad_unit_counts_by_its_area(low_cap):
    kingdom = crowded(0, changes=["units: {troll: {radius: 1}}"])
    send_band(kingdom, {"troll": 9}, "edge")
    assert len(kingdom.units) == UNRESERVED // 4


def test_bands_that_come_to_one_place_together_do_not_stand_in_a_heap():
    kingdom = crowded(0)
    for _ in range(10):
        send_band(kingdom, {"goblin": 100}, "edge")
    assert len(kingdom.units) == 1000
    assert len(kingdom.bodies.about((55, 5), 2, hostile=True)) < 2 * limits.BAND


@pytest.mark.parametrize(("growth", "houses"), [(10, 8), (10, 400), (1000, 120)])
def test_a_price_stops_growing(growth, houses):
    sites = [("house", 12 + it % 20 * 4, 2 + it // 20 * 4) for it in range(houses)]
    changes = f"buildings: {{house: {{price_growth: {growth}, residents: []}}}}"
    kingdom = make_kingdom((100, 90), changes=changes, buildings=sites)
    assert price_of_next(kingdom, "house") == limits.NUMBER
