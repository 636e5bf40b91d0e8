"""The crown's spells and their range, research, and the temple."""

import math

import pytest

from game.rules.kingdom.combat import stats
from game.rules.kingdom.commands import Refusal, Why, check
from game.rules.kingdom.commands.bounties import PostBounty
from game.rules.kingdom.commands.construction import Demolish
from game.rules.kingdom.commands.guilds import Hire
from game.rules.kingdom.commands.research import CancelResearch, StartResearch
from game.rules.kingdom.commands.spells import Cast
from game.rules.kingdom.commands.temple import Resurrect
from game.rules.kingdom.entities.accounts import Flow
from game.rules.kingdom.entities.hero import DeedKind
from game.rules.kingdom.events import EventKind
from game.rules.kingdom.queries.layers import Layer, Status, marks
from game.rules.kingdom.queries.survey import survey
from tests.worlds import (
    NO_TRAITS,
    QUIET,
    building,
    crown,
    do,
    give,
    hero_of_level,
    is_known,
    make_world,
    of_kind,
    reloaded,
    run,
    run_until,
    set_hp,
    unit,
    units,
)

CASTLE = (5, 4.5)  # its centre


def east(tiles):
    return CASTLE[0] + tiles, CASTLE[1]


def far_sight(world, tiles):
    return check(world, crown(world), Cast("far_sight", east(tiles)))


def test_a_spell_reaches_24_tiles_from_the_castle_and_no_farther():
    world = make_world(changes=QUIET)
    assert (far_sight(world, 24), far_sight(world, 24.1)) == (60, Refusal(Why.OUT_OF_RANGE))


@pytest.mark.parametrize(
    ("kind", "gives_range"),
    [("temple", True), ("wizard_guild", True), ("spire", False), ("library", False)],
)
def test_a_temple_or_wizards_guild_gives_range_of_its_own(kind, gives_range):
    world = make_world((100, 20), changes=QUIET, buildings=[(kind, 70, 3)])
    assert (far_sight(world, 80) == 60) is gives_range


def chain():
    spires = [("spire", x, 4) for x in (65, 46, 27)]
    return make_world((100, 20), changes=QUIET, buildings=spires)


def test_a_chain_of_spires_carries_spells_until_a_link_is_lost():
    world = chain()
    assert far_sight(world, 80) == 60
    do(world, Demolish(world.town(crown(world))[2].id))
    assert (far_sight(world, 40), far_sight(world, 62)) == (60, Refusal(Why.OUT_OF_RANGE))


def test_the_layer_shows_the_range_the_network_and_a_spire_that_is_cut_off():
    def shown():
        return sorted(
            (type(it).__name__, it.status) for it in marks(world, crown(world), Layer.SPELLS)
        )

    world = chain()
    assert shown() == [("Path", Status.WELL)] * 3 + [("Ring", Status.WELL)] * 4
    do(world, Demolish(world.town(crown(world))[2].id))
    assert shown() == [
        ("Path", Status.WELL),
        ("Ring", Status.TROUBLE),
        *[("Ring", Status.WELL)] * 2,
    ]


def test_a_spell_costs_gold_and_must_be_waited_for():
    world = make_world(changes=QUIET, gold=150)
    do(world, Cast("far_sight", east(5)))
    run(world, 24)
    assert far_sight(world, 5) == Refusal(Why.NOT_READY)
    run(world)
    do(world, Cast("far_sight", east(5)))
    run(world, 25)
    assert (far_sight(world, 5), crown(world).ledger.totals[Flow.SPELLS]) == (
        Refusal(Why.NO_GOLD, 30),
        120,
    )


def test_heal_mends_those_in_its_circle_and_is_not_wasted_on_the_whole():
    world = make_world(
        changes=QUIET, units=[("warrior", 15, 10), ("warrior", 18.5, 10), ("dummy", 15, 11)]
    )
    assert check(world, crown(world), Cast("heal", (15, 10))) == Refusal(Why.NO_ONE_THERE)
    for each in world.units.values():
        set_hp(world, each, 10)
    do(world, Cast("heal", (15, 10)))
    assert [world.hp(each) for each in world.units.values()] == [70, 10, 10]


def test_lightning_strikes_monsters_and_lairs_but_no_friend():
    world = make_world(
        changes=QUIET,
        buildings=[("nest", 16, 9)],
        units=[("warrior", 15, 10), ("dummy", 15, 11), ("dummy", 12.5, 10)],
    )
    do(world, Cast("lightning", (15, 10)))
    assert [world.hp(each) for each in world.units.values()] == [90, 50, 100]
    assert building(world, "nest").hp == 10


def test_lightning_tells_nothing_of_a_monster_in_the_dark():
    world = make_world(changes=QUIET, units=[("dummy", *east(23))])
    assert check(world, crown(world), Cast("lightning", east(23))) == Refusal(Why.NO_ONE_THERE)


def test_far_sight_keeps_land_in_sight_for_30_seconds():
    world = make_world((60, 30), changes=QUIET, buildings=[("nest", 40, 4)])
    do(world, Cast("far_sight", east(24)))
    assert is_known(world, building(world, "nest"))
    run(world, 149)
    assert crown(world).in_sight(east(38))
    run(world)
    assert not crown(world).in_sight(east(38))


def test_a_ward_soaks_up_50_damage_and_does_not_stack():
    hard = "units: {dummy: {hp: 900, sight: 5, weapon: {attack: 22}}}"
    steady = "rules: {judgement: {flee_odds: 1000}}"
    world = make_world(
        changes=[*QUIET, hard, steady, "spells: {ward: {cooldown_ticks: 0}}"],
        units=[("warrior", 15, 10), ("dummy", 16, 10)],
    )
    warrior = unit(world, "warrior")
    do(world, Cast("ward", (15, 10)))
    do(world, Cast("ward", (15, 10)))
    hits = of_kind(run_until(world, lambda: world.hp(warrior) < 80), EventKind.HIT)
    assert [hit.amount for hit in hits if hit.entity == warrior.id] == [0, 0, 10, 20]


def test_haste_quickens_a_hero_by_half_for_20_seconds():
    world = make_world((200, 20), changes=QUIET, units=[("warrior", 10, 10)])
    do(world, PostBounty(900, spot=(198.5, 10.5)))
    do(world, Cast("haste", (10, 10)))
    strides = []
    for ticks in (95, 10):
        run(world, ticks)
        strides.append(
            math.hypot(*survey(world, crown(world)).units[unit(world, "warrior").id].stride)
        )
    assert strides == pytest.approx([0.48, 0.32])


def test_a_level_can_withhold_spells():
    world = make_world(changes=QUIET, spells=["heal"])
    assert far_sight(world, 5) == Refusal(Why.NOT_OFFERED)


def scholars():
    halls = [
        ("smithy", 12, 3, 2),
        ("library", 18, 3, 2),
        ("temple", 24, 3),
        ("crypt", 12, 12),
        ("smithy", 18, 12),
    ]
    return make_world(
        (60, 30), changes=NO_TRAITS, buildings=halls, units=[("warrior", 6, 12)], gold=9000
    )


def researched(world, name):
    hall = next(it for it in world.town(crown(world)) if name in world.building_type(it).research)
    do(world, StartResearch(hall.id, name))
    run_until(world, EventKind.RESEARCHED, 301)


@pytest.mark.parametrize(
    ("name", "figure", "before", "after"),
    [
        ("tempered_steel", lambda it: stats.attack(it, unit(it, "warrior")), 10, 12),
        ("field_medicine", lambda it: it.hp(unit(it, "warrior")), 90, 105),
        ("stout_boots", lambda it: stats.speed(it, unit(it, "collector")), 0.35, 0.42),
        ("grave_iron", lambda it: stats.attack(it, unit(it, "warden")), 10, 13),
        ("ballistae", lambda it: stats.stats_of(it, building(it, "castle")).attack, 9, 15),
        ("masonry", lambda it: stats.stats_of(it, building(it, "castle")).defence, 3, 6),
        ("ley_lines", lambda it: far_sight(it, 47) == 60, False, True),
    ],
)
def test_research_improves_the_kingdom(name, figure, before, after):
    world = scholars()
    assert figure(world) == pytest.approx(before)
    researched(world, name)
    assert figure(reloaded(world)) == pytest.approx(after)
    assert crown(world).ledger.totals[Flow.RESEARCH] == world.content.research[name].price


def test_research_is_done_once_one_at_a_time_and_can_be_cancelled():
    world = scholars()
    great, small = (it.id for it in world.town(crown(world)) if it.kind == "smithy")
    do(world, StartResearch(great, "masonry"))
    for order, why in [
        (StartResearch(great, "ballistae"), Why.BUSY),
        (StartResearch(small, "masonry"), Why.BUSY),
        (StartResearch(small, "tempered_steel"), Why.LEVEL_TOO_LOW),
        (StartResearch(small, "ley_lines"), Why.NOT_OFFERED),
    ]:
        assert check(world, crown(world), order) == Refusal(why)
    do(world, CancelResearch(great))
    assert crown(world).treasury.gold == 9000
    researched(world, "masonry")
    assert check(world, crown(world), StartResearch(small, "masonry")) == Refusal(Why.KNOWN_ALREADY)


def bereaved():
    world = make_world(changes=QUIET, buildings=[("temple", 12, 3), ("warrior_guild", 20, 3)])
    hero = hero_of_level(world, "warrior", 20, 15, 5, building(world, "warrior_guild"))
    hero.hero.items["weapon"] = 2
    set_hp(world, hero, 0)
    run(world)
    return world, hero, Resurrect(building(world, "temple").id, hero.id)


def test_the_temple_raises_a_hero_with_level_gear_and_story_for_treasury_gold():
    world, old, order = bereaved()
    world = reloaded(world)
    do(world, order)
    run(world)
    risen = unit(world, "warrior")
    assert (risen.hero.name, world.hp(risen), stats.attack(world, risen)) == (
        old.hero.name,
        130,
        20,
    )
    assert [deed.kind for deed in risen.hero.story] == [
        DeedKind.HIRED,
        DeedKind.FELL,
        DeedKind.RAISED,
    ]
    assert (crown(world).ledger.totals[Flow.RESURRECTION], risen.home) == (
        400,
        building(world, "warrior_guild").id,
    )
    assert check(world, crown(world), order) == Refusal(Why.GONE)


def test_last_rites_halve_the_price():
    world, _, order = bereaved()
    researched(world, "last_rites")
    assert check(world, crown(world), order) == 200


def test_one_whose_place_was_filled_lives_at_the_temple_until_there_is_room():
    world, _, order = bereaved()
    guild = building(world, "warrior_guild")
    for _ in range(4):
        do(world, Hire(guild.id))
    do(world, order)
    run(world)
    risen = units(world, "warrior")[-1]
    assert risen.home == order.temple
    set_hp(world, unit(world, "warrior"), 0)
    run(world, 2)
    assert (risen.home, building(world, "temple").residents) == (guild.id, [])


def test_the_temple_heals_faster_than_a_tavern():
    def ticks_in_bed(kind):
        world = make_world(changes=QUIET, buildings=[(kind, 14, 10)], units=[("warrior", 16, 16)])
        warrior = unit(world, "warrior")
        give(world, warrior.purse, 50)
        set_hp(world, warrior, 18)
        run_until(world, EventKind.LODGED)
        start = world.tick
        run_until(world, lambda: world.hp(warrior) == 90)
        return world.tick - start

    assert (ticks_in_bed("temple"), ticks_in_bed("tavern")) == (9, 24)
