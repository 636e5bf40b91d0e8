"""The three peoples: the choice of one, what springs up round it, and the steward's pick."""

from dataclasses import replace

import pytest

from game.content.definitions.checks import content_problems
from game.content.rulers import RulerType, Use
from game.rulers.steward import peoples
from game.rulers.steward.council import Council
from game.rulers.steward.guilds import have_guilds
from game.rules.kingdom.commands.construction import Build, Demolish
from game.rules.kingdom.entities.accounts import Flow
from game.rules.kingdom.events import EventKind
from tests.worlds import (
    FAR_SIGHT,
    QUIET,
    building,
    crown,
    do,
    give,
    make_content,
    make_world,
    run,
    run_until,
    spawn,
    units,
    view,
)

QUARTERS = ["elf_quarter", "gnome_quarter", "giant_quarter"]
CHANGES = (
    *QUIET,
    FAR_SIGHT,
    """
    buildings:
      elf_quarter: {quarter: {every_seconds: 1}}
      gnome_quarter: {quarter: {every_seconds: 1, most: 2}}
      slum: {vermin: {every_seconds: 1, most: 1}}
    rules: {vocations: {winning_percent: 0}}
    """,
)
RULER = RulerType(name="Test", uses=(Use.CHOICES,))


def test_one_people_shuts_out_the_other_two():
    world = make_world(changes=CHANGES)
    do(world, Build("gnome_quarter", (12, 3)))
    assert [view(world).is_unlocked(it) for it in QUARTERS] == [False, True, False]


def test_slums_spring_up_and_breed_rats_up_to_their_limits():
    world = make_world(changes=CHANGES, buildings=[("gnome_quarter", 14, 12)])
    run(world, 40)
    assert len(world.holdings_of(crown(world), "slum")) == 2
    assert len(units(world, "slum_rat")) == 2
    assert view(world).price_of_next("market") == 300


def test_what_sprang_up_can_be_demolished_only_after_its_quarter():
    world = make_world(changes=CHANGES, buildings=[("elf_quarter", 14, 12)])
    run_until(world, EventKind.SPRANG_UP)
    order = Demolish(building(world, "gaming_house").id)
    assert view(world).objection(order)
    do(world, Demolish(building(world, "elf_quarter").id))
    do(world, order)


def test_elves_draw_a_warrior_to_the_tables_and_the_crown_gets_nothing():
    world = make_world(changes=CHANGES, buildings=[("elf_quarter", 14, 12)])
    run_until(world, EventKind.SPRANG_UP)
    spawn(world, "elf", 15, 16)
    give(world, spawn(world, "warrior", 16, 16).purse, 200)
    run_until(world, EventKind.STAKE_LOST, 200)
    assert crown(world).ledger.totals[Flow.GAMING] == 100
    assert view(world).report_gold().in_tills == 0


def test_a_quarter_cannot_bring_a_quarter():
    content = make_content()
    elves = content.buildings["elf_quarter"]
    elves = replace(elves, quarter=replace(elves.quarter, brings="elf_quarter"))
    content = replace(content, buildings=content.buildings | {"elf_quarter": elves})
    [(keys, _)] = content_problems(content)
    assert keys == ("buildings", "elf_quarter", "quarter", "brings")


@pytest.mark.parametrize(
    ("level", "pick"),
    [
        ({"goals": [{"kind": "hold_gold", "gold": 9000}]}, "elf_quarter"),
        ({}, "gnome_quarter"),
        ({"buildings": [("house", 50, y) for y in (4, 10, 16, 22)]}, "giant_quarter"),
    ],
)
def test_the_steward_picks_a_people_by_what_it_sees(level, pick):
    world = make_world((60, 30), changes=(FAR_SIGHT,), **level)
    assert next(peoples.invite(Council(view(world), {}, RULER))).kind == pick


def test_a_quarter_is_never_built_as_just_another_guild():
    world = make_world(changes=CHANGES, buildable=QUARTERS)
    assert not list(have_guilds(Council(view(world), {}, RULER), 3))
