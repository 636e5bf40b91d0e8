"""Taverns, a guild's alms, lessons, a shop's records, and heroes who leave."""

import pytest

from game.content.units import Pursuit
from game.rules.kingdom.accounts import Flow
from game.rules.kingdom.commands.construction import Demolish, Upgrade
from game.rules.kingdom.events import Happening
from game.rules.kingdom.queries.business import report_custom
from game.rules.kingdom.queries.people import report_unit
from tests.worlds import (
    DUMMY,
    EMPTY_CASTLE,
    FAR_SIGHT,
    NO_TRAITS,
    UNARMED_CASTLE,
    building,
    do,
    give,
    make_kingdom,
    of_kind,
    place,
    reloaded,
    run,
    run_until,
    set_hp,
    spawn,
    take,
)

NO_TASTE_FOR_DUMMIES = "rules: {judgement: {base: {hunt: -500, defend: -500}}}"
QUIET = [NO_TRAITS, UNARMED_CASTLE, FAR_SIGHT, DUMMY, NO_TASTE_FOR_DUMMIES]
DEAR_INN = """
buildings:
  inn: {name: Inn, art: tavern, size: [4, 3], levels: [{hp: 9}], till: true,
        lodging: {rooms: 3, price: 60, hp_per_tick: 3, appeal: 14}}
"""
FICKLE = "rules: {loyalty: {warning_ticks: 20, leaving_ticks: 60}}"


def town(*buildings, changes=(EMPTY_CASTLE,), **more):
    return make_kingdom((50, 30), buildings=buildings, changes=[*QUIET, *changes], **more)


def warrior(kingdom, x=25.5, y=10.5, *, gold=0, hp=90, home=None):
    hero = spawn(kingdom, "warrior", x, y, home and building(kingdom, home))
    give(kingdom, hero.purse, gold)
    set_hp(kingdom, hero, hp)
    return hero


def bed_chosen(kingdom, hero):
    run(kingdom)
    assert hero.hero.aim.pursuit is Pursuit.SLEEP
    bed = kingdom.buildings.get(hero.hero.aim.target)
    return (bed.name or bed.kind) if bed else "home"


@pytest.mark.parametrize(("gold", "bed"), [(19, "home"), (20, "tavern")])
def test_a_wounded_hero_takes_a_bed_if_it_can_pay(gold, bed):
    kingdom = town(("tavern", 24, 3))
    assert bed_chosen(kingdom, warrior(kingdom, gold=gold, hp=45)) == bed


def test_a_bed_is_paid_for_once_at_the_door_heals_fast_and_comes_with_no_goods():
    kingdom = town(("tavern", 24, 3))
    guest, tavern = warrior(kingdom, gold=150, hp=45), building(kingdom, "tavern")
    run_until(kingdom, Happening.LODGED)
    assert (guest.inside, guest.purse.gold, tavern.till.gold) == (tavern.id, 130, 4)
    run(kingdom, 15)
    assert (kingdom.hp(guest), guest.purse.gold, guest.hero.items) == (90, 130, {})
    assert kingdom.ledger.totals[Flow.LEISURE] == 20


def test_a_tavern_lodges_as_many_as_it_has_rooms_counting_those_on_the_way():
    kingdom = town(("tavern", 24, 3))
    tavern = building(kingdom, "tavern")
    guests = [warrior(kingdom, 24.5 + count, gold=20, hp=45) for count in range(4)]
    assert [bed_chosen(kingdom, each) for each in guests] == ["tavern"] * 3 + ["home"]
    report = report_custom(kingdom, tavern.id)
    assert (report.free_beds, report.on_the_way) == (0, tuple(each.id for each in guests[:3]))
    for _ in range(80):
        run(kingdom)
        assert sum(each.inside == tavern.id for each in guests) <= 3
    assert report_custom(kingdom, tavern.id).free_beds == 3


def test_a_hero_compares_the_prices_of_beds():
    kingdom = town(("inn", 21, 3), ("tavern", 30, 3), changes=[DEAR_INN])
    assert bed_chosen(kingdom, warrior(kingdom, gold=90, hp=45)) == "tavern"


@pytest.mark.parametrize(("gap", "bed"), [(8.0, "far"), (8.1, "near")])
def test_a_monster_within_8_tiles_of_a_tavern_sends_guests_to_another(gap, bed):
    kingdom = town(("tavern", 33, 13, "near"), ("tavern", 33, 24, "far"))
    spawn(kingdom, "dummy", 35, 14.5 - gap)
    assert bed_chosen(kingdom, warrior(kingdom, 40.5, 18.5, gold=20, hp=45)) == bed


def test_a_guest_whose_tavern_is_pulled_down_steps_out_and_goes_home_to_bed():
    kingdom = town(("tavern", 24, 3))
    guest = warrior(kingdom, gold=40, hp=20)
    run_until(kingdom, Happening.LODGED)
    do(kingdom, Demolish(guest.inside))
    run_until(kingdom, lambda: guest.inside == kingdom.castle)
    assert guest.purse.gold == 20


@pytest.mark.parametrize(("gold", "potions", "gifts"), [(99, 0, 1), (100, 0, 0), (0, 1, 0)])
def test_a_guild_gives_a_potion_to_a_resting_hero_with_none_and_no_gold_for_one(
    gold, potions, gifts
):
    kingdom = town(("warrior_guild", 24, 3))
    member = warrior(kingdom, gold=gold, hp=50, home="warrior_guild")
    member.hero.items["healing_potion"] = potions
    assert not of_kind(run(kingdom, 3), Happening.ALMS_GIVEN)
    assert len(of_kind(run(kingdom, 40), Happening.ALMS_GIVEN)) == gifts
    assert (member.hero.items["healing_potion"], member.purse.gold) == (potions + gifts, gold)


def test_a_guild_gives_at_most_one_potion_in_600_ticks():
    kingdom = town(("warrior_guild", 24, 3))
    member, given_at = warrior(kingdom, hp=50, home="warrior_guild"), []
    while len(given_at) < 2 and kingdom.tick < 700:
        set_hp(kingdom, member, 50)
        member.hero.items.clear()
        given_at += [kingdom.tick for _ in of_kind(run(kingdom), Happening.ALMS_GIVEN)]
    assert given_at[1] - given_at[0] == 600


@pytest.mark.parametrize("level", [1, 2, 3])
def test_a_library_teaches_one_lesson_for_each_level_and_each_only_once(level):
    kingdom = town(("library", 24, 3, level), changes=["rules: {shopping: {revisit_ticks: 5}}"])
    pupil = warrior(kingdom, gold=1000)
    fees = [event.amount for event in of_kind(run(kingdom, 120), Happening.BOUGHT)]
    assert fees == [150, 300, 450][:level]
    report = report_unit(kingdom, pupil.id)
    assert (report.attack, report.seen.max_hp) == (10 + level, 90 + 15 * level)
    assert kingdom.ledger.totals[Flow.STUDY] == sum(fees)


def test_a_shop_records_what_was_spent_who_is_coming_and_the_last_six_customers():
    kingdom = town(("smithy", 24, 3))
    smithy, customers, walks = building(kingdom, "smithy"), [], []
    for count in range(7):
        customers.append(warrior(kingdom, y=9.5 + count, gold=100))
        run(kingdom)
        assert report_custom(kingdom, smithy.id).on_the_way == (customers[-1].id,)
        set_out = kingdom.tick
        run_until(kingdom, Happening.BOUGHT)
        walks.append(kingdom.tick - set_out)
        place(kingdom, customers[-1], 5.5 + count, 25.5)
    report = report_custom(reloaded(kingdom), smithy.id)
    assert (report.spent, report.visits, report.mean_travel_ticks) == (700, 7, sum(walks) // 7)
    assert [it.hero for it in report.latest] == [each.id for each in customers[:0:-1]]


def test_a_shop_counts_attacks_and_not_blows():
    kingdom = town(("smithy", 24, 3))
    smithy = building(kingdom, "smithy")
    for attacks in (1, 2):
        rat = spawn(kingdom, "giant_rat", 25.5, 7.5)
        run(kingdom, 30)
        assert report_custom(kingdom, smithy.id).attacks == attacks
        set_hp(kingdom, rat, 0)
        run(kingdom, 160)


def test_a_hero_whose_shop_falls_on_the_way_keeps_its_gold_and_buys_at_the_next():
    kingdom = town(("smithy", 24, 3, "doomed"), ("smithy", 42, 3, "next"))
    customer, doomed = warrior(kingdom, y=18.5, gold=100), building(kingdom, "doomed")
    run(kingdom, 10)
    assert report_custom(kingdom, doomed.id).on_the_way == (customer.id,)
    doomed.hp = 0
    run_until(kingdom, Happening.BOUGHT, 100)
    assert kingdom.ledger.revenue == {building(kingdom, "next").id: 100}
    assert (customer.purse.gold, customer.hero.items) == (0, {"weapon": 1})


def test_a_shop_that_the_crew_upgrades_while_a_hero_walks_there_sells_its_new_wares():
    kingdom = town(("smithy", 10, 3), changes=())
    do(kingdom, Upgrade(building(kingdom, "smithy").id))
    run_until(kingdom, lambda: kingdom.jobs[0].done > 200)
    customer = warrior(kingdom, y=12.5, gold=300)
    customer.hero.items["weapon"] = 1
    run(kingdom)
    assert (customer.hero.aim.pursuit, building(kingdom, "smithy").level) == (Pursuit.SHOP, 1)
    run_until(kingdom, Happening.BOUGHT)
    assert (customer.purse.gold, customer.hero.items) == (0, {"weapon": 2, "armour": 1})


def test_a_hero_without_a_guild_gives_warning_and_then_leaves_with_its_purse():
    kingdom = town(("warrior_guild", 24, 3), changes=[FICKLE])
    member = warrior(kingdom, gold=90, home="warrior_guild")
    do(kingdom, Demolish(member.home))
    run_until(kingdom, Happening.HERO_RESTLESS)
    assert (kingdom.tick // 5, report_unit(kingdom, member.id).restless) == (4, True)
    run_until(kingdom, Happening.HERO_LEFT)
    assert member.id not in kingdom.units
    assert (kingdom.tally.heroes_left, kingdom.tally.heroes_lost, kingdom.chests) == (1, 0, {})


def test_an_idle_hero_frets_only_while_it_is_poor_and_a_waverer_warns_once():
    kingdom = town(changes=[FICKLE])
    idler = warrior(kingdom, gold=49)
    events = run(kingdom, 20)
    for _ in range(3):
        give(kingdom, idler.purse, 1)
        events += run(kingdom, 3)
        take(kingdom, idler.purse, 1)
        events += run(kingdom, 3)
    assert len(of_kind(events, Happening.HERO_RESTLESS)) == 1
    give(kingdom, idler.purse, 1)
    run(kingdom, 12)
    assert not report_unit(kingdom, idler.id).restless
