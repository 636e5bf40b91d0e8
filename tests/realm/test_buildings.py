"""Buildings, their tables and limits, research, and what a castle yields."""

from itertools import pairwise

import pytest

from game.content.realm.castles import Building, Good
from game.rules.realm.castles import works, yields
from game.rules.realm.castles.commands import (
    AllowSpending,
    CancelResearch,
    CancelUpgrade,
    FinishNow,
    Research,
    SetSteward,
    Unqueue,
    Upgrade,
)
from game.rules.realm.castles.holding import change_hands
from game.rules.realm.clock import minutes_to_next_event
from game.rules.realm.commands import Wait
from game.rules.realm.events import Tiding
from game.rules.realm.letters import Topic
from game.rules.realm.refusals import Why
from tests.realm_worlds import (
    FELLOW,
    FOE,
    OUTLIER,
    PRINCE,
    QUIET,
    UNHELD,
    build,
    castle,
    do,
    letters,
    make_realm,
    make_realm_content,
    marchland,
    next_dawn,
    refusal,
    refused,
    reports,
    supply,
    teach,
)

B = Building
MAKERS, STORES = (B.LUMBER_MILL, B.QUARRY, B.MINE), (B.WOOD_STORE, B.STONE_STORE, B.ORE_STORE)
YIELDS = (
    "5 7 9 12 15 19 24 30 37 45 54 65 77 91 106 123 141 161 182 204 226 249 271 293 314 333 350 "
    "364 375 383 383 383"
)
ROOMS = (
    "120 180 252 340 442 575 748 957 1215 1531 1914 2373 2919 3561 4309 5171 6153 7261 8495 9999"
)
TOP_LEVELS = {
    **dict.fromkeys((*MAKERS, *STORES, B.FARM, B.ARSENAL), 30),
    **dict.fromkeys((B.BARRACKS, B.FORTIFICATIONS), 20),
    **dict.fromkeys((B.CITADEL, B.LIBRARY, B.BANK, B.TAVERN, B.WATCHTOWER), 10),
    B.MARKET: 8,
    B.WAR_CAMP: 5,
}


@pytest.fixture
def realm():
    return marchland()


def goods(realm, number=PRINCE):
    return tuple(castle(realm, number).stock.get(it, 0) for it in ("wood", "stone", "ore"))


def enrich(realm, amount=10**5):
    supply(realm, wood=amount, stone=amount, ore=amount)


def upgrade(realm, *buildings):
    do(realm, *(Upgrade(PRINCE, it) for it in buildings))


def under_way(realm):
    return [it.building for it in castle(realm).works]


def test_a_castle_has_17_buildings_and_its_level_is_their_sum(realm):
    assert (len(castle(realm).levels), castle(realm).level) == (17, 15)
    build(realm, citadel=3, watchtower=2)
    assert castle(realm).level == 19


def test_each_level_of_a_producer_yields_what_the_table_says(realm):
    build(realm, wood_store=20, stone_store=20, ore_store=20, farm=1)
    for level, amount in enumerate(map(int, YIELDS.split()), 1):
        build(realm, lumber_mill=level, quarry=level, mine=level)
        enrich(realm, 0)
        do(realm, Wait(60))
        assert goods(realm) == (amount,) * 3


def test_each_level_of_a_store_holds_what_the_table_says(realm):
    build(realm, lumber_mill=30, quarry=30, mine=30)
    for level, room in enumerate(map(int, ROOMS.split()), 1):
        build(realm, wood_store=level, stone_store=level, ore_store=level)
        enrich(realm, room - 1)
        do(realm, Wait(60))
        assert goods(realm) == (room,) * 3


def test_stores_above_20_carry_on_growing_as_the_table_did(realm):
    rooms = []
    for level in range(20, 31):
        build(realm, ore_store=level)
        rooms.append(yields.room(realm, realm.strongholds[PRINCE], Good.ORE))
    assert all(1.05 < high / low < 9999 / 8495 for low, high in pairwise(rooms))


def test_a_farm_houses_people_by_the_same_table_less_two_for_each_level_built(realm):
    for level, room in enumerate(map(int, ROOMS.split()), 1):
        build(realm, farm=level)
        free = room - 2 * (14 + level)
        supply(realm, people=free - 1, food=40 * room - 1)
        do(realm, Wait(60))
        assert (castle(realm).stock["people"], castle(realm).stock["food"]) == (free, 40 * room)


def test_goods_come_on_the_hour_and_a_full_store_keeps_what_it_has(realm):
    supply(realm, wood=0, stone=120, ore=500, food=0, people=0)
    do(realm, Wait(59))
    assert goods(realm) == (0, 120, 500)
    do(realm, Wait(1))
    assert castle(realm).stock == {"wood": 5, "stone": 120, "ore": 500, "food": 200, "people": 5}


def test_a_store_is_full_in_the_hour_that_was_foretold(realm):
    supply(realm, wood=104)
    assert yields.hours_to_fill(realm, realm.strongholds[PRINCE], Good.WOOD) == 4
    do(realm, Wait(180))
    assert goods(realm)[0] == 119
    do(realm, Wait(60))
    assert yields.hours_to_fill(realm, realm.strongholds[PRINCE], Good.WOOD) == 0


def test_research_and_the_states_buildings_add_to_the_yield_of_its_own_castles(realm):
    realm.state_buildings[0]["timber_yard"] = realm.state_buildings[1]["timber_yard"] = 4
    realm.strongholds[UNHELD].house = PRINCE
    teach(realm, "iron_tools")
    for number in (PRINCE, FELLOW, UNHELD):
        build(realm, number, lumber_mill=20, quarry=20, wood_store=9, stone_store=9)
        supply(realm, number, wood=0, stone=0)
    do(realm, Wait(60))
    yielded = [goods(realm, it)[:2] for it in (PRINCE, FELLOW, UNHELD)]
    assert yielded == [(265, 224), (244, 204), (224, 224)]


@pytest.mark.parametrize(
    ("buildings", "points"),
    [
        ((*STORES, B.BARRACKS), {2: 2, 20: 9 * 60}),
        ((*MAKERS, B.FARM), {2: 8, 30: 29.6 * 60}),
        ([B.CITADEL], {2: 15, 6: 164, 10: 30 * 60}),
        ([B.LIBRARY], {2: 19, 10: 31.8 * 60}),
        ([B.MARKET], {2: 11, 5: 108, 8: 17.8 * 60}),
        ([B.BANK], {2: 55, 10: 31 * 60}),
    ],
)
def test_an_upgrade_takes_the_minutes_of_its_table(buildings, points):
    for building in buildings:
        for level, minutes in points.items():
            realm = make_realm("C.")
            teach(realm, *realm.content.research)
            build(realm, **{"citadel": 10, building: level - 1})
            enrich(realm)
            upgrade(realm, building)
            do(realm, *[Wait(it) for it in (round(minutes) // 2, (round(minutes) - 1) // 2) if it])
            assert castle(realm).levels[building] == level - 1
            do(realm, Wait(1))
            assert castle(realm).levels[building] == level


def test_early_stores_take_minutes_and_a_producer_costs_from_36_to_9000():
    kinds = make_realm_content().buildings
    for store in STORES:
        assert [kinds[store].minutes_of(it) for it in range(2, 6)] == [2, 3, 4, 5]
    for maker in (*MAKERS, B.FARM):
        assert [sum(kinds[maker].price_of(it).values()) for it in (2, 30)] == [36, 9000]
    for building, top in TOP_LEVELS.items():
        steps = [(kinds[building].minutes_of(it), it) for it in range(2, top + 1)]
        assert steps == sorted(steps)


def test_an_upgrade_costs_goods_and_no_gold_and_its_end_is_the_next_event(realm):
    supply(realm, gold=0)
    upgrade(realm, B.CITADEL)
    assert (goods(realm), realm.houses[PRINCE].gold) == ((90, 75, 105), 0)
    assert minutes_to_next_event(realm, PRINCE) == 15
    do(realm, Wait(15))
    assert [(it.subject, it.amount) for it in reports(realm, Tiding.UPGRADED)] == [("citadel", 2)]


@pytest.mark.parametrize(("citadel", "workers"), [*enumerate([1, 1, 1, 1, 2, 2, 2, 2, 2, 3], 1)])
def test_no_more_upgrades_run_at_once_than_there_are_workers(realm, citadel, workers):
    build(realm, citadel=citadel)
    upgrade(realm, *MAKERS, B.FARM)
    assert under_way(realm) == [*MAKERS][:workers]
    do(realm, Wait(8))
    assert under_way(realm) == [*MAKERS, B.FARM][workers : 2 * workers]


def test_one_that_waits_is_not_paid_for_and_starts_when_its_goods_come(realm):
    supply(realm, stone=17)
    upgrade(realm, B.LUMBER_MILL, B.WOOD_STORE)
    assert (under_way(realm), goods(realm)) == ([], (120, 17, 120))
    do(realm, Wait(60))
    assert (under_way(realm), goods(realm)) == ([B.LUMBER_MILL], (111, 4, 111))


def test_six_can_wait_and_any_can_be_struck_off(realm):
    upgrade(realm, *MAKERS, *STORES, B.FARM)
    assert refused(realm, Upgrade(PRINCE, B.BANK)) is Why.QUEUE_FULL
    assert {refused(realm, Unqueue(PRINCE, it)) for it in (-1, 6)} == {Why.OUT_OF_RANGE}
    do(realm, Unqueue(PRINCE, 1))
    assert castle(realm).queue == [B.QUARRY, *STORES, B.FARM]


def test_two_levels_of_one_building_go_one_after_the_other(realm):
    build(realm, citadel=5)
    upgrade(realm, B.MINE, B.MINE, B.FARM)
    assert under_way(realm) == [B.MINE, B.FARM]
    do(realm, Wait(18))
    assert castle(realm).levels[B.MINE] == 3


@pytest.mark.parametrize(
    ("citadel", "most"), [*enumerate([40, 60, 80, 105, 135, 170, 210, 250, 295, 350], 1)]
)
def test_the_citadel_caps_the_sum_of_levels(realm, citadel, most):
    build(realm, citadel=citadel, arsenal=most - citadel - 14)
    enrich(realm)
    assert castle(realm).level == most - 1
    upgrade(realm, B.FARM)
    assert refused(realm, Upgrade(PRINCE, B.MINE)) is Why.NEEDS_CITADEL
    assert refusal(realm, Upgrade(PRINCE, B.CITADEL)) is (Why.TOP_LEVEL if citadel == 10 else None)


def test_what_counted_on_a_cancelled_citadel_does_not_start(realm):
    build(realm, arsenal=26)
    upgrade(realm, B.CITADEL, B.CITADEL, B.FARM)
    do(realm, CancelUpgrade(PRINCE, B.CITADEL), Wait(120))
    assert (castle(realm).level, castle(realm).queue) == (40, [B.FARM])
    upgrade(realm, B.CITADEL)
    do(realm, Wait(23))
    assert castle(realm).level == 42


def test_what_the_stores_could_never_pay_for_is_refused(realm):
    build(realm, citadel=3)
    assert refused(realm, Upgrade(PRINCE, B.CITADEL)) is Why.NEEDS_STORE
    build(realm, stone_store=2)
    assert refusal(realm, Upgrade(PRINCE, B.CITADEL)) is None


def test_only_its_own_house_gives_orders_in_a_castle(realm):
    assert {refused(realm, Upgrade(it, B.FARM)) for it in (FELLOW, UNHELD, 0, 99)} == {
        Why.NOT_YOUR_CASTLE
    }


def test_finishing_at_once_costs_a_gold_for_each_minute_left(realm):
    assert refused(realm, FinishNow(PRINCE, B.BANK)) is Why.OUT_OF_RANGE
    upgrade(realm, B.BANK, B.FARM)
    do(realm, Wait(13))
    supply(realm, gold=41)
    assert refused(realm, FinishNow(PRINCE, B.BANK)) is Why.NO_GOLD
    supply(realm, gold=42)
    do(realm, FinishNow(PRINCE, B.BANK))
    assert (realm.houses[PRINCE].gold, castle(realm).levels[B.BANK]) == (0, 2)
    assert under_way(realm) == [B.FARM]


def test_cancelling_returns_four_fifths_of_the_goods_and_frees_the_worker(realm):
    upgrade(realm, B.CITADEL)
    do(realm, Wait(14), CancelUpgrade(PRINCE, B.CITADEL))
    assert goods(realm) == (90 + 24, 75 + 36, 105 + 12)
    assert refused(realm, CancelUpgrade(PRINCE, B.CITADEL)) is Why.OUT_OF_RANGE
    do(realm, Wait(1))
    assert (castle(realm).level, under_way(realm)) == (15, [])


@pytest.mark.parametrize(
    ("buildings", "first", "raised"),
    [
        ([B.ARSENAL], 2, {f"barracks_{n}": it for n, it in enumerate([5, 10, 15, 20, 30], 2)}),
        ([B.FORTIFICATIONS], 2, {"reinforced_walls": 20}),
        ([B.LIBRARY], 2, {f"library_{it}": it for it in range(3, 11)}),
        ((*MAKERS, B.FARM), 10, {"charters": 30}),
        (STORES, 10, {"warehousing": 30}),
        ([B.BARRACKS], 20, {}),
    ],
)
def test_research_raises_each_cap(buildings, first, raised):
    for building in buildings:
        realm = make_realm("C.")
        enrich(realm)
        for technologies, cap in [([], first), *(([name], it) for name, it in raised.items())]:
            teach(realm, *technologies)
            build(realm, **{"citadel": 10, building: cap - 1})
            assert refusal(realm, Upgrade(PRINCE, building)) is None
            build(realm, **{building: cap})
            why = Why.TOP_LEVEL if cap == TOP_LEVELS[building] else Why.NEEDS_RESEARCH
            assert refusal(realm, Upgrade(PRINCE, building)) is why


def test_each_technology_needs_its_library_and_the_one_before_it():
    for name, it in make_realm_content().research.items():
        realm = make_realm("C.")
        enrich(realm)
        build(realm, library=it.library - 1)
        if it.after:
            assert refusal(realm, Research(PRINCE, name)) is Why.NEEDS_RESEARCH
            teach(realm, it.after)
        assert refusal(realm, Research(PRINCE, name)) is Why.NEEDS_LIBRARY
        build(realm, library=it.library)
        assert refusal(realm, Research(PRINCE, name)) is None


def test_a_house_studies_one_thing_at_a_time_and_all_its_castles_gain_by_it(realm):
    build(realm, OUTLIER, arsenal=2, library=2)
    do(realm, Research(PRINCE, "barracks_2"), Wait(59))
    assert goods(realm) == (60, 80, 20)
    assert refused(realm, Research(OUTLIER, "library_3")) is Why.BUSY
    assert refused(realm, Upgrade(OUTLIER, B.ARSENAL)) is Why.NEEDS_RESEARCH
    do(realm, Wait(1), Upgrade(OUTLIER, B.ARSENAL))
    assert [it.subject for it in letters(realm, Topic.RESEARCHED)] == ["barracks_2"]
    assert refused(realm, Research(PRINCE, "barracks_2")) is Why.DONE_ALREADY
    assert refused(realm, Research(PRINCE, "alchemy")) is Why.OUT_OF_RANGE
    assert works.cap(realm, FELLOW, B.ARSENAL) == 2


def test_research_needs_its_goods_and_four_fifths_come_back(realm):
    supply(realm, ore=99)
    assert refused(realm, Research(PRINCE, "barracks_2")) is Why.NO_GOODS
    assert refused(realm, CancelResearch()) is Why.OUT_OF_RANGE
    supply(realm, ore=100)
    do(realm, Research(PRINCE, "barracks_2"), CancelResearch())
    assert (goods(realm), realm.houses[PRINCE].study) == ((108, 112, 80), None)


def test_a_steward_begins_with_the_producers_and_leaves_other_castles_alone():
    realm = marchland(changes=QUIET)
    do(realm, SetSteward(PRINCE, True), AllowSpending(PRINCE, True))
    assert refused(realm, SetSteward(PRINCE, True)) is Why.DONE_ALREADY
    do(realm, Wait(8 * 60))
    raised = {it for it, level in castle(realm).levels.items() if level > 1}
    assert {*MAKERS} <= raised <= {*MAKERS, *STORES, B.FARM}
    assert (castle(realm, OUTLIER).level, reports(realm, Tiding.UPGRADED)) == (15, [])


@pytest.mark.parametrize("has_leave", [False, True])
def test_the_steward_of_a_castle_that_is_gained_spends_gold_only_with_leave(has_leave):
    realm = marchland(changes=QUIET)
    supply(realm, gold=5000)
    gained = realm.strongholds[FOE]
    gained.castle.may_spend_gold = True
    change_hands(realm, gained, PRINCE, by_force=True)
    supply(realm, FOE, wood=0, stone=0, ore=0)
    do(realm, *[AllowSpending(FOE, True)] * has_leave)
    before = realm.houses[PRINCE].gold
    do(realm, Wait(8 * 60))
    assert (realm.houses[PRINCE].gold < before) is has_leave


def test_a_steward_clears_a_queue_that_could_never_move():
    realm = make_realm("C.")
    build(realm, arsenal=26)
    upgrade(realm, B.CITADEL, B.FARM, B.MINE)
    do(realm, CancelUpgrade(PRINCE, B.CITADEL), SetSteward(PRINCE, True))
    next_dawn(realm)
    assert castle(realm).level > 42


def test_a_steward_does_not_sell_what_it_is_saving_up():
    """The Citadel needs nine tenths of what the store holds."""
    realm = make_realm("C.", changes=(*QUIET, "steward: {beds_at_war: 0}"))
    teach(realm, *realm.content.research)
    build(realm, citadel=5, wood_store=9, stone_store=6, ore_store=9)
    supply(realm, wood=500, stone=480, ore=500, gold=0)
    upgrade(realm, B.CITADEL)
    do(realm, SetSteward(PRINCE, True))
    next_dawn(realm)
    assert castle(realm).levels[B.CITADEL] == 6


def test_from_level_1_a_lone_castle_reaches_every_top_level_and_every_technology():
    realm = make_realm("C.")
    do(realm, SetSteward(PRINCE, True))
    while castle(realm).levels != TOP_LEVELS or realm.houses[PRINCE].study:
        next_dawn(realm)
        assert realm.day < 200, castle(realm)
    assert {*realm.houses[PRINCE].research} == {*realm.content.research}


def test_no_price_needs_a_store_that_cannot_be_had_first():
    """Reckoned from the tables alone: with no overfilled store and no market."""
    content, levels, learnt = make_realm_content(), dict.fromkeys(B, 1), set()

    def fits(price):
        rooms = (content.castles.stores[levels[it] - 1] for it in STORES)
        return all(it <= room for it, room in zip(price.values(), rooms, strict=True))

    for _round in range(60):
        for name, it in content.research.items():
            if (
                it.library <= levels[B.LIBRARY]
                and it.after in ("", *learnt)
                and fits(it.cost.goods)
            ):
                learnt.add(name)
        for building, it in content.buildings.items():
            cap = max([it.cap, *(content.research[name].caps.get(building, 0) for name in learnt)])
            has_room = sum(levels.values()) < content.castles.level_caps[levels[B.CITADEL] - 1]
            if levels[building] < cap and (has_room or building is B.CITADEL):
                levels[building] += fits(it.price_of(levels[building] + 1))
    assert (levels, learnt) == (TOP_LEVELS, {*content.research})
