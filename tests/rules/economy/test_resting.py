"""Taverns, a guild's alms, lessons, a shop's records, and heroes who leave."""

import pytest

from game.content.definitions.units import Pursuit
from game.rules.kingdom.commands.construction import Demolish, Upgrade
from game.rules.kingdom.entities.accounts import Flow
from game.rules.kingdom.events import EventKind
from game.rules.kingdom.queries.business import report_custom
from game.rules.kingdom.queries.people import report_unit
from tests.worlds import (
    DUMMY,
    EMPTY_CASTLE,
    FAR_SIGHT,
    NO_TRAITS,
    UNARMED_CASTLE,
    building,
    crown,
    do,
    give,
    make_world,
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
    return make_world((50, 30), buildings=buildings, changes=[*QUIET, *changes], **more)


def warrior(world, x=25.5, y=10.5, *, gold=0, hp=90, home=None):
    hero = spawn(world, "warrior", x, y, home and building(world, home))
    give(world, hero.purse, gold)
    set_hp(world, hero, hp)
    return hero


def bed_chosen(world, hero):
    run(world)
    assert hero.hero.aim.pursuit is Pursuit.SLEEP
    bed = world.buildings.get(hero.hero.aim.target)
    return (bed.name or bed.kind) if bed else "home"


@pytest.mark.parametrize(("gold", "bed"), [(19, "home"), (20, "tavern")])
def test_a_wounded_hero_takes_a_bed_if_it_can_pay(gold, bed):
    world = town(("tavern", 24, 3))
    assert bed_chosen(world, warrior(world, gold=gold, hp=45)) == bed


def test_a_bed_is_paid_for_once_at_the_door_heals_fast_and_comes_with_no_goods():
    world = town(("tavern", 24, 3))
    guest, tavern = warrior(world, gold=150, hp=45), building(world, "tavern")
    run_until(world, EventKind.LODGED)
    assert (guest.inside, guest.purse.gold, tavern.till.gold) == (tavern.id, 130, 4)
    run(world, 15)
    assert (world.hp(guest), guest.purse.gold, guest.hero.items) == (90, 130, {})
    assert crown(world).ledger.totals[Flow.LEISURE] == 20


def test_a_tavern_lodges_as_many_as_it_has_rooms_counting_those_on_the_way():
    world = town(("tavern", 24, 3))
    tavern = building(world, "tavern")
    guests = [warrior(world, 24.5 + count, gold=20, hp=45) for count in range(4)]
    assert [bed_chosen(world, each) for each in guests] == ["tavern"] * 3 + ["home"]
    report = report_custom(world, crown(world), tavern.id)
    assert (report.free_beds, report.on_the_way) == (0, tuple(each.id for each in guests[:3]))
    for _ in range(80):
        run(world)
        assert sum(each.inside == tavern.id for each in guests) <= 3
    assert report_custom(world, crown(world), tavern.id).free_beds == 3


def test_a_hero_compares_the_prices_of_beds():
    world = town(("inn", 21, 3), ("tavern", 30, 3), changes=[DEAR_INN])
    assert bed_chosen(world, warrior(world, gold=90, hp=45)) == "tavern"


@pytest.mark.parametrize(("gap", "bed"), [(8.0, "far"), (8.1, "near")])
def test_a_monster_within_8_tiles_of_a_tavern_sends_guests_to_another(gap, bed):
    world = town(("tavern", 33, 13, "near"), ("tavern", 33, 24, "far"))
    spawn(world, "dummy", 35, 14.5 - gap)
    assert bed_chosen(world, warrior(world, 40.5, 18.5, gold=20, hp=45)) == bed


def test_a_guest_whose_tavern_is_pulled_down_steps_out_and_goes_home_to_bed():
    world = town(("tavern", 24, 3))
    guest = warrior(world, gold=40, hp=20)
    run_until(world, EventKind.LODGED)
    do(world, Demolish(guest.inside))
    run_until(world, lambda: guest.inside == crown(world).castle)
    assert guest.purse.gold == 20


@pytest.mark.parametrize(("gold", "potions", "gifts"), [(99, 0, 1), (100, 0, 0), (0, 1, 0)])
def test_a_guild_gives_a_potion_to_a_resting_hero_with_none_and_no_gold_for_one(
    gold, potions, gifts
):
    world = town(("warrior_guild", 24, 3))
    member = warrior(world, gold=gold, hp=50, home="warrior_guild")
    member.hero.items["healing_potion"] = potions
    assert not of_kind(run(world, 3), EventKind.ALMS_GIVEN)
    assert len(of_kind(run(world, 40), EventKind.ALMS_GIVEN)) == gifts
    assert (member.hero.items["healing_potion"], member.purse.gold) == (potions + gifts, gold)


def test_a_guild_gives_at_most_one_potion_in_600_ticks():
    world = town(("warrior_guild", 24, 3))
    member, given_at = warrior(world, hp=50, home="warrior_guild"), []
    while len(given_at) < 2 and world.tick < 700:
        set_hp(world, member, 50)
        member.hero.items.clear()
        given_at += [world.tick for _ in of_kind(run(world), EventKind.ALMS_GIVEN)]
    assert given_at[1] - given_at[0] == 600


@pytest.mark.parametrize("level", [1, 2, 3])
def test_a_library_teaches_one_lesson_for_each_level_and_each_only_once(level):
    world = town(("library", 24, 3, level), changes=["rules: {shopping: {revisit_ticks: 5}}"])
    pupil = warrior(world, gold=1000)
    fees = [event.amount for event in of_kind(run(world, 120), EventKind.BOUGHT)]
    assert fees == [150, 300, 450][:level]
    report = report_unit(world, crown(world), pupil.id)
    assert (report.attack, report.seen.max_hp) == (10 + level, 90 + 15 * level)
    assert crown(world).ledger.totals[Flow.STUDY] == sum(fees)


def test_a_shop_records_what_was_spent_who_is_coming_and_the_last_six_customers():
    world = town(("smithy", 24, 3))
    smithy, customers, walks = building(world, "smithy"), [], []
    for count in range(7):
        customers.append(warrior(world, y=9.5 + count, gold=100))
        run(world)
        assert report_custom(world, crown(world), smithy.id).on_the_way == (customers[-1].id,)
        set_out = world.tick
        run_until(world, EventKind.BOUGHT)
        walks.append(world.tick - set_out)
        place(world, customers[-1], 5.5 + count, 25.5)
    report = report_custom(reloaded(world), crown(reloaded(world)), smithy.id)
    assert (report.spent, report.visits, report.mean_travel_ticks) == (700, 7, sum(walks) // 7)
    assert [it.hero for it in report.latest] == [each.id for each in customers[:0:-1]]


def test_a_shop_counts_attacks_and_not_blows():
    world = town(("smithy", 24, 3))
    smithy = building(world, "smithy")
    for attacks in (1, 2):
        rat = spawn(world, "giant_rat", 25.5, 7.5)
        run(world, 30)
        assert report_custom(world, crown(world), smithy.id).attacks == attacks
        set_hp(world, rat, 0)
        run(world, 160)


def test_a_hero_whose_shop_falls_on_the_way_keeps_its_gold_and_buys_at_the_next():
    world = town(("smithy", 24, 3, "doomed"), ("smithy", 42, 3, "next"))
    customer, doomed = warrior(world, y=18.5, gold=100), building(world, "doomed")
    run(world, 10)
    assert report_custom(world, crown(world), doomed.id).on_the_way == (customer.id,)
    doomed.hp = 0
    run_until(world, EventKind.BOUGHT, 100)
    assert crown(world).ledger.revenue == {building(world, "next").id: 100}
    assert (customer.purse.gold, customer.hero.items) == (0, {"weapon": 1})


def test_a_shop_that_the_crew_upgrades_while_a_hero_walks_there_sells_its_new_wares():
    world = town(("smithy", 10, 3), changes=())
    do(world, Upgrade(building(world, "smithy").id))
    run_until(world, lambda: crown(world).jobs[0].done > 200)
    customer = warrior(world, y=12.5, gold=300)
    customer.hero.items["weapon"] = 1
    run(world)
    assert (customer.hero.aim.pursuit, building(world, "smithy").level) == (Pursuit.SHOP, 1)
    run_until(world, EventKind.BOUGHT)
    assert (customer.purse.gold, customer.hero.items) == (0, {"weapon": 2, "armour": 1})


def test_a_hero_without_a_guild_gives_warning_and_then_leaves_with_its_purse():
    world = town(("warrior_guild", 24, 3), changes=[FICKLE])
    member = warrior(world, gold=90, home="warrior_guild")
    do(world, Demolish(member.home))
    run_until(world, EventKind.HERO_RESTLESS)
    assert (world.tick // 5, report_unit(world, crown(world), member.id).restless) == (4, True)
    run_until(world, EventKind.HERO_LEFT)
    assert member.id not in world.units
    assert (crown(world).tally.heroes_left, crown(world).tally.heroes_lost, world.chests) == (
        1,
        0,
        {},
    )


def test_an_idle_hero_frets_only_while_it_is_poor_and_a_waverer_warns_once():
    world = town(changes=[FICKLE])
    idler = warrior(world, gold=49)
    events = run(world, 20)
    for _ in range(3):
        give(world, idler.purse, 1)
        events += run(world, 3)
        take(world, idler.purse, 1)
        events += run(world, 3)
    assert len(of_kind(events, EventKind.HERO_RESTLESS)) == 1
    give(world, idler.purse, 1)
    run(world, 12)
    assert not report_unit(world, crown(world), idler.id).restless
