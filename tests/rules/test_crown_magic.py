"""The crown's spells and their range, research, and the temple."""

import math

import pytest

from game.rules.kingdom import stats
from game.rules.kingdom.accounts import Flow
from game.rules.kingdom.commands import Refusal, Why, check
from game.rules.kingdom.commands.bounties import PostBounty
from game.rules.kingdom.commands.construction import Demolish
from game.rules.kingdom.commands.guilds import Hire
from game.rules.kingdom.commands.research import CancelResearch, StartResearch
from game.rules.kingdom.commands.spells import Cast
from game.rules.kingdom.commands.temple import Resurrect
from game.rules.kingdom.events import Happening
from game.rules.kingdom.hero import DeedKind
from game.rules.kingdom.queries.layers import Layer, Status, marks
from game.rules.kingdom.queries.survey import survey
from tests.worlds import (
    NO_TRAITS,
    QUIET,
    building,
    do,
    give,
    hero_of_level,
    make_kingdom,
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


def far_sight(kingdom, tiles):
    return check(kingdom, Cast("far_sight", east(tiles)))


def test_a_spell_reaches_24_tiles_from_the_castle_and_no_farther():
    kingdom = make_kingdom(changes=QUIET)
    assert (far_sight(kingdom, 24), far_sight(kingdom, 24.1)) == (60, Refusal(Why.OUT_OF_RANGE))


@pytest.mark.parametrize(
    ("kind", "gives_range"),
    [("temple", True), ("wizard_guild", True), ("spire", False), ("library", False)],
)
def test_a_temple_or_wizards_guild_gives_range_of_its_own(kind, gives_range):
    kingdom = make_kingdom((100, 20), changes=QUIET, buildings=[(kind, 70, 3)])
    assert (far_sight(kingdom, 80) == 60) is gives_range


def chain():
    spires = [("spire", x, 4) for x in (65, 46, 27)]
    return make_kingdom((100, 20), changes=QUIET, buildings=spires)


def test_a_chain_of_spires_carries_spells_until_a_link_is_lost():
    kingdom = chain()
    assert far_sight(kingdom, 80) == 60
    do(kingdom, Demolish(kingdom.town()[2].id))
    assert (far_sight(kingdom, 40), far_sight(kingdom, 62)) == (60, Refusal(Why.OUT_OF_RANGE))


def test_the_layer_shows_the_range_the_network_and_a_spire_that_is_cut_off():
    def shown():
        return sorted((type(it).__name__, it.status) for it in marks(kingdom, Layer.SPELLS))

    kingdom = chain()
    assert shown() == [("Path", Status.WELL)] * 3 + [("Ring", Status.WELL)] * 4
    do(kingdom, Demolish(kingdom.town()[2].id))
    assert shown() == [
        ("Path", Status.WELL),
        ("Ring", Status.TROUBLE),
        *[("Ring", Status.WELL)] * 2,
    ]


def test_a_spell_costs_gold_and_must_be_waited_for():
    kingdom = make_kingdom(changes=QUIET, gold=150)
    do(kingdom, Cast("far_sight", east(5)))
    run(kingdom, 24)
    assert far_sight(kingdom, 5) == Refusal(Why.NOT_READY)
    run(kingdom)
    do(kingdom, Cast("far_sight", east(5)))
    run(kingdom, 25)
    assert (far_sight(kingdom, 5), kingdom.ledger.totals[Flow.SPELLS]) == (
        Refusal(Why.NO_GOLD, 30),
        120,
    )


def test_heal_mends_those_in_its_circle_and_is_not_wasted_on_the_whole():
    kingdom = make_kingdom(
        changes=QUIET, units=[("warrior", 15, 10), ("warrior", 18.5, 10), ("dummy", 15, 11)]
    )
    assert check(kingdom, Cast("heal", (15, 10))) == Refusal(Why.NO_ONE_THERE)
    for each in kingdom.units.values():
        set_hp(kingdom, each, 10)
    do(kingdom, Cast("heal", (15, 10)))
    assert [kingdom.hp(each) for each in kingdom.units.values()] == [70, 10, 10]


def test_lightning_strikes_monsters_and_lairs_but_no_friend():
    kingdom = make_kingdom(
        changes=QUIET,
        buildings=[("nest", 16, 9)],
        units=[("warrior", 15, 10), ("dummy", 15, 11), ("dummy", 12.5, 10)],
    )
    do(kingdom, Cast("lightning", (15, 10)))
    assert [kingdom.hp(each) for each in kingdom.units.values()] == [90, 50, 100]
    assert building(kingdom, "nest").hp == 10


def test_lightning_tells_nothing_of_a_monster_in_the_dark():
    kingdom = make_kingdom(changes=QUIET, units=[("dummy", *east(23))])
    assert check(kingdom, Cast("lightning", east(23))) == Refusal(Why.NO_ONE_THERE)


def test_far_sight_keeps_land_in_sight_for_30_seconds():
    kingdom = make_kingdom((60, 30), changes=QUIET, buildings=[("nest", 40, 4)])
    do(kingdom, Cast("far_sight", east(24)))
    assert building(kingdom, "nest").known
    run(kingdom, 149)
    assert kingdom.in_sight(east(38))
    run(kingdom)
    assert not kingdom.in_sight(east(38))


def test_a_ward_soaks_up_50_damage_and_does_not_stack():
    hard = "units: {dummy: {hp: 900, sight: 5, weapon: {attack: 22}}}"
    steady = "rules: {judgement: {flee_odds: 1000}}"
    kingdom = make_kingdom(
        changes=[*QUIET, hard, steady, "spells: {ward: {cooldown_ticks: 0}}"],
        units=[("warrior", 15, 10), ("dummy", 16, 10)],
    )
    warrior = unit(kingdom, "warrior")
    do(kingdom, Cast("ward", (15, 10)))
    do(kingdom, Cast("ward", (15, 10)))
    hits = of_kind(run_until(kingdom, lambda: kingdom.hp(warrior) < 80), Happening.HIT)
    assert [hit.amount for hit in hits if hit.entity == warrior.id] == [0, 0, 10, 20]


def test_haste_quickens_a_hero_by_half_for_20_seconds():
    kingdom = make_kingdom((200, 20), changes=QUIET, units=[("warrior", 10, 10)])
    do(kingdom, PostBounty(900, spot=(198.5, 10.5)))
    do(kingdom, Cast("haste", (10, 10)))
    strides = []
    for ticks in (95, 10):
        run(kingdom, ticks)
        strides.append(math.hypot(*survey(kingdom).units[unit(kingdom, "warrior").id].stride))
    assert strides == pytest.approx([0.48, 0.32])


def test_a_level_can_withhold_spells():
    kingdom = make_kingdom(changes=QUIET, spells=["heal"])
    assert far_sight(kingdom, 5) == Refusal(Why.NOT_OFFERED)


def scholars():
    halls = [
        ("smithy", 12, 3, 2),
        ("library", 18, 3, 2),
        ("temple", 24, 3),
        ("crypt", 12, 12),
        ("smithy", 18, 12),
    ]
    return make_kingdom(
        (60, 30), changes=NO_TRAITS, buildings=halls, units=[("warrior", 6, 12)], gold=9000
    )


def researched(kingdom, name):
    hall = next(it for it in kingdom.town() if name in kingdom.building_type(it).research)
    do(kingdom, StartResearch(hall.id, name))
    run_until(kingdom, Happening.RESEARCHED, 301)


@pytest.mark.parametrize(
    ("name", "figure", "before", "after"),
    [
        ("tempered_steel", lambda it: stats.attack(it, unit(it, "warrior")), 10, 12),
        ("field_medicine", lambda it: it.hp(unit(it, "warrior")), 90, 105),
        ("stout_boots", lambda it: stats.speed(it, unit(it, "collector")), 0.35, 0.42),
        ("grave_iron", lambda it: stats.attack(it, unit(it, "warden")), 10, 13),
        ("ballistae", lambda it: stats.building_attack(it, building(it, "castle")), 9, 15),
        ("masonry", lambda it: stats.building_defence(it, building(it, "castle")), 3, 6),
        ("ley_lines", lambda it: far_sight(it, 47) == 60, False, True),
    ],
)
def test_research_improves_the_kingdom(name, figure, before, after):
    kingdom = scholars()
    assert figure(kingdom) == pytest.approx(before)
    researched(kingdom, name)
    assert figure(reloaded(kingdom)) == pytest.approx(after)
    assert kingdom.ledger.totals[Flow.RESEARCH] == kingdom.content.research[name].price


def test_research_is_done_once_one_at_a_time_and_can_be_cancelled():
    kingdom = scholars()
    great, small = (it.id for it in kingdom.town() if it.kind == "smithy")
    do(kingdom, StartResearch(great, "masonry"))
    for order, why in [
        (StartResearch(great, "ballistae"), Why.BUSY),
        (StartResearch(small, "masonry"), Why.BUSY),
        (StartResearch(small, "tempered_steel"), Why.LEVEL_TOO_LOW),
        (StartResearch(small, "ley_lines"), Why.NOT_OFFERED),
    ]:
        assert check(kingdom, order) == Refusal(why)
    do(kingdom, CancelResearch(great))
    assert kingdom.treasury.gold == 9000
    researched(kingdom, "masonry")
    assert check(kingdom, StartResearch(small, "masonry")) == Refusal(Why.KNOWN_ALREADY)


def bereaved():
    kingdom = make_kingdom(changes=QUIET, buildings=[("temple", 12, 3), ("warrior_guild", 20, 3)])
    hero = hero_of_level(kingdom, "warrior", 20, 15, 5, building(kingdom, "warrior_guild"))
    hero.hero.items["weapon"] = 2
    set_hp(kingdom, hero, 0)
    run(kingdom)
    return kingdom, hero, Resurrect(building(kingdom, "temple").id, hero.id)


def test_the_temple_raises_a_hero_with_level_gear_and_story_for_treasury_gold():
    kingdom, old, order = bereaved()
    kingdom = reloaded(kingdom)
    do(kingdom, order)
    run(kingdom)
    risen = unit(kingdom, "warrior")
    assert (risen.hero.name, kingdom.hp(risen), stats.attack(kingdom, risen)) == (
        old.hero.name,
        130,
        20,
    )
    assert [deed.kind for deed in risen.hero.story] == [
        DeedKind.HIRED,
        DeedKind.FELL,
        DeedKind.RAISED,
    ]
    assert (kingdom.ledger.totals[Flow.RESURRECTION], risen.home) == (
        400,
        building(kingdom, "warrior_guild").id,
    )
    assert check(kingdom, order) == Refusal(Why.GONE)


def test_last_rites_halve_the_price():
    kingdom, _, order = bereaved()
    researched(kingdom, "last_rites")
    assert check(kingdom, order) == 200


def test_one_whose_place_was_filled_lives_at_the_temple_until_there_is_room():
    kingdom, _, order = bereaved()
    guild = building(kingdom, "warrior_guild")
    for _ in range(4):
        do(kingdom, Hire(guild.id))
    do(kingdom, order)
    run(kingdom)
    risen = units(kingdom, "warrior")[-1]
    assert risen.home == order.temple
    set_hp(kingdom, unit(kingdom, "warrior"), 0)
    run(kingdom, 2)
    assert (risen.home, building(kingdom, "temple").residents) == (guild.id, [])


def test_the_temple_heals_faster_than_a_tavern():
    def ticks_in_bed(kind):
        kingdom = make_kingdom(
            changes=QUIET, buildings=[(kind, 14, 10)], units=[("warrior", 16, 16)]
        )
        warrior = unit(kingdom, "warrior")
        give(kingdom, warrior.purse, 50)
        set_hp(kingdom, warrior, 18)
        run_until(kingdom, Happening.LODGED)
        start = kingdom.tick
        run_until(kingdom, lambda: kingdom.hp(warrior) == 90)
        return kingdom.tick - start

    assert (ticks_in_bed("temple"), ticks_in_bed("tavern")) == (9, 24)
