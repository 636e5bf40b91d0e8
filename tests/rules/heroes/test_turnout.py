"""A forecast for an expedition allows for those who will come, and claims no more than it knows."""

import pytest

from game.rules.kingdom.commands.bounties import PostBounty, RaiseBounty
from game.rules.kingdom.commands.guilds import SetHireFloor
from game.rules.kingdom.events import EventKind
from game.rules.kingdom.queries.offers import quote
from game.rules.kingdom.queries.turnout import Chance
from game.text.kingdom.answers import is_for_now, turnout_words
from tests.worlds import FAR_SIGHT, QUIET, building, crown, do, give, make_world, run, set_hp, spawn

DEN = "buildings: {nest: {levels: [{hp: 500}], lair: {brood: [dire_wolf], sallies: [7]}}}"
ENDS = EventKind.EXPEDITION_LEFT, EventKind.EXPEDITION_DISBANDED


def one_warrior_and_a_den(*buildings, land=(100, 24)):
    world = make_world(
        land,
        changes=[*QUIET, FAR_SIGHT, DEN],
        buildings=[("nest", 92, 10), *buildings],
        units=[("warrior", 40, 12)],
        gold=5000,
    )
    return world, PostBounty(600, building(world, "nest").id)


def end_of(world, offer):
    do(world, offer)
    return next(event.kind for event in run(world, 480) if event.kind in ENDS)


def shopping(world, hero):
    give(world, hero.purse, 100)


def asleep(world, hero):
    set_hp(world, hero, 20)


def recovering(world, hero):
    set_hp(world, hero, 50)
    hero.hero.recovering = True


@pytest.mark.parametrize("occupy", [shopping, asleep, recovering])
def test_those_who_are_busy_now_are_counted_and_come(occupy):
    world, offer = one_warrior_and_a_den(("smithy", 12, 3))
    others = [spawn(world, "warrior", 10 + each, 10) for each in range(3)]
    for hero in others:
        occupy(world, hero)
    run(world, 2)
    terms = quote(world, crown(world), offer)
    assert (len(terms.willing), terms.turnout.chance) == (1, Chance.WITH_LATECOMERS)
    assert terms.turnout.latecomers == tuple(hero.id for hero in others)
    assert all(it.price or is_for_now(it) for it in terms.answers if it.objection)
    assert "About 3 are likely to join" in turnout_words(terms)
    assert end_of(world, offer) is EventKind.EXPEDITION_LEFT


@pytest.mark.parametrize(
    ("floor", "chance", "end"),
    [(0, Chance.WITH_LATECOMERS, ENDS[0]), (4400, Chance.TOO_FEW, ENDS[1])],
)
def test_recruits_count_if_a_standing_order_can_pay_for_them_after_the_bounty(floor, chance, end):
    world, offer = one_warrior_and_a_den(("warrior_guild", 12, 3))
    do(world, SetHireFloor(building(world, "warrior_guild").id, floor))
    assert quote(world, crown(world), offer).turnout.chance is chance
    assert end_of(world, offer) is end


@pytest.mark.parametrize("kind", ["rogue", "ranger", "wizard"])
@pytest.mark.parametrize(
    ("gold", "chance", "end"),
    [(100, Chance.TOO_FEW, ENDS[1]), (150, Chance.WITH_LATECOMERS, ENDS[0])],
)
def test_those_who_dare_only_once_another_has_gone_are_counted(kind, gold, chance, end):
    world = make_world(
        (100, 24),
        changes=[*QUIET, FAR_SIGHT, DEN],
        buildings=[("nest", 92, 10)],
        units=[*((kind, x, 10) for x in (10, 11, 12)), ("dwarf", 70, 12)],
    )
    offer = PostBounty(gold, building(world, "nest").id)
    terms = quote(world, crown(world), offer)
    assert (len(terms.willing), terms.turnout.chance) == (1, chance)
    assert end_of(world, offer) is end


def test_those_who_are_too_far_off_to_come_in_time_are_not_counted():
    world, offer = one_warrior_and_a_den(land=(260, 24))
    for row in range(3):
        spawn(world, "warrior", 255, 10 + row)
    offer = PostBounty(2000, offer.target)
    terms = quote(world, crown(world), offer)
    assert (len(terms.willing), terms.too_few) == (4, True)
    assert end_of(world, offer) is EventKind.EXPEDITION_DISBANDED


def test_a_posted_bounty_is_forecast_alike_and_a_hopeless_one_promises_nothing():
    world, offer = one_warrior_and_a_den()
    do(world, offer)
    run(world, 20)
    terms = quote(world, crown(world), RaiseBounty(max(crown(world).bounties), 0))
    assert (terms.too_few, terms.enough_for_a_band) == (True, None)
    assert turnout_words(terms) == (
        "Too few so far, and enough are unlikely to join in time. "
        "More or stronger heroes would help."
    )


def test_a_sum_is_named_where_it_would_draw_enough_only_in_time():
    world, offer = one_warrior_and_a_den()
    for each in range(3):
        recovering(world, spawn(world, "warrior", 10 + each, 10))
    gold = quote(world, crown(world), PostBounty(1, offer.target)).enough_for_a_band
    assert end_of(world, PostBounty(gold, offer.target)) is EventKind.EXPEDITION_LEFT
