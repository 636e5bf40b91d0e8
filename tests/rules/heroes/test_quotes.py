"""Each hero's reason and price for a bounty, and the flag that it shows."""

import pytest

from game.content.definitions.units import Pursuit
from game.rules.dice import Dice
from game.rules.kingdom.commands.bounties import PostBounty, RaiseBounty
from game.rules.kingdom.events import EventKind
from game.rules.kingdom.queries.offers import Objection, quote
from game.rules.kingdom.queries.survey import survey
from game.storage.codec import state_hash
from tests.worlds import (
    EMPTY_CASTLE,
    FAR_SIGHT,
    QUIET,
    building,
    crown,
    do,
    give,
    hero_of_level,
    make_world,
    of_kind,
    pursuit,
    run,
    run_until,
    set_hp,
    spawn,
    unit,
)

CLASSES = ["warrior", "ranger", "rogue", "wizard", "cleric", "paladin", "necromancer", "dwarf"]
MONSTERS = ["giant_rat", "goblin", "bandit", "orc_brute", "troll", "gnashtooth"]
LAIRS = ["rat_warren", "wolf_den", "goblin_camp", "barrow"]
SEEING = "buildings: {castle: {sight: 85}}"


def random_case(seed):
    """A few heroes going about their business, one of them, and something to put a price on."""
    dice = Dice(seed)
    world = make_world(
        (130, 40),
        changes=[EMPTY_CASTLE, SEEING],
        buildings=[
            (dice.pick(LAIRS), 40 + dice.roll(35), 33),
            ("market", 12, 3),
            ("smithy", 18, 3),
        ],
        units=[(dice.pick(MONSTERS), dice.between(40, 80), dice.between(2, 12))],
        seed=seed,
        gold=10_000,
    )
    targets = [0, max(world.units), world.lairs()[0].id, building(world, "market").id]
    for _ in range(1 + dice.roll(6)):
        at = dice.between(4, 34), dice.between(10, 30)
        hero = hero_of_level(world, dice.pick(CLASSES), *at, level=1 + dice.roll(8))
        set_hp(world, hero, world.hp(hero) * (60 + dice.roll(41)) // 100)
        give(world, hero.purse, dice.roll(3) * dice.roll(120))
    run(world, dice.roll(12))
    hero = dice.pick([each.id for each, _ in world.heroes(crown(world))])
    return world, hero, dice.pick(targets), (dice.between(95, 129), dice.between(1, 39))


def takes(world, hero, offer):
    do(world, offer)
    return hero in survey(world, crown(world)).flags[max(crown(world).bounties)].takers


@pytest.mark.parametrize(
    "seeds", [range(60), pytest.param(range(1000, 1400), marks=pytest.mark.slow)]
)
def test_the_quoted_price_gets_a_bounty_taken_and_four_fifths_of_it_does_not(seeds):
    prices = []
    for seed in seeds:
        world, hero, target, spot = random_case(seed)
        answers = quote(world, crown(world), PostBounty(100, target, spot)).answers
        price = next(answer.price for answer in answers if answer.hero == hero)
        prices.append(price)
        if price is None:
            assert not takes(world, hero, PostBounty(9000, target, spot)), seed
            continue
        assert takes(world, hero, PostBounty(price, target, spot)), seed
        if less := price * 8 // 10:
            assert not takes(random_case(seed)[0], hero, PostBounty(less, target, spot)), seed
    print(f"{sum(map(bool, prices))} of {len(prices)} priced; {sum(it == 1 for it in prices)} at 1")
    assert sum((price or 0) > 1 for price in prices) >= len(prices) / 2


def test_a_raise_to_the_quoted_price_sends_that_hero_too():
    raised = 0
    for seed in range(25):
        world, hero, target, spot = random_case(seed)
        if not takes(world, hero, PostBounty(5, target, spot)):
            answers = quote(world, crown(world), RaiseBounty(max(crown(world).bounties), 0)).answers
            if price := next(answer.price for answer in answers if answer.hero == hero):
                assert takes(world, hero, RaiseBounty(max(crown(world).bounties), price - 5)), seed
                raised += 1
    assert raised > 8


def test_asking_changes_nothing():
    world, _, target, spot = random_case(3)
    before = state_hash(world)
    quote(world, crown(world), PostBounty(100, target, spot))
    assert state_hash(world) == before


def answer_of(kind, offer, land=(200, 20), **level):
    world = make_world(land, changes=[*QUIET, "buildings: {castle: {sight: 60}}"], **level)
    spawn(world, kind, 6, 10)
    return quote(world, crown(world), offer(world)).answers[-1]


def test_the_reason_is_whatever_weighs_most_against_the_bounty():
    far = answer_of("warrior", lambda _: PostBounty(25, spot=(198.5, 10.5)))
    troll = answer_of(
        "warrior", lambda it: PostBounty(10, unit(it, "troll").id), units=[("troll", 40, 10)]
    )
    trade = answer_of(
        "dwarf", lambda it: PostBounty(50, unit(it, "dummy").id), units=[("dummy", 30, 10)]
    )
    busy = answer_of(
        "rogue", lambda it: PostBounty(10, crown(it).castle), chests=[(20.5, 10.5, 300)]
    )
    assert [each.objection for each in (far, troll, trade, busy)] == [
        Objection.TOO_FAR,
        Objection.TOO_DANGEROUS,
        Objection.NOT_ITS_TRADE,
        Objection.BUSY,
    ]
    assert busy.rather.pursuit is Pursuit.LOOT
    assert all(each.price > 10 for each in (far, troll, trade, busy))


ISLAND = [("~", 40, 0, 40, 40), (".", 56, 14, 9, 9)]


@pytest.mark.parametrize("kind", ["nest", "dummy", "place"])
def test_a_bounty_on_a_known_island_is_refused_at_any_price_and_no_one_waits_on_the_shore(kind):
    world = make_world(
        (80, 40),
        changes=[*QUIET, *([] if kind == "place" else [FAR_SIGHT])],
        paint=ISLAND,
        mapped=True,
        buildings=[("nest", 58, 15)],
        units=[("dummy", 63, 21), ("ranger", 10, 10)],
    )
    target = {"nest": building(world, "nest").id, "dummy": unit(world, "dummy").id, "place": 0}
    offer = PostBounty(2000, target[kind], (57.5, 21.5))
    [answer] = quote(world, crown(world), offer).answers
    assert (answer.objection, answer.price) == (Objection.NO_WAY, None)
    do(world, offer)
    assert not of_kind(run(world, 300), EventKind.BOUNTY_TAKEN)
    assert world.stuck_units == 0


def test_a_bounty_on_an_unknown_island_is_tried_and_given_up():
    world = make_world((80, 40), changes=QUIET, paint=ISLAND, units=[("warrior", 10, 10)])
    do(world, PostBounty(500, spot=(60.5, 18.5)))
    warrior = unit(world, "warrior")
    run_until(world, lambda: pursuit(warrior) is not Pursuit.BOUNTY, 200)
    run(world, 200)
    [answer] = quote(world, crown(world), RaiseBounty(max(crown(world).bounties), 0)).answers
    assert answer.objection in (Objection.GAVE_UP, Objection.NO_WAY)
    assert world.stuck_units == 0


def flags_shown(world, ticks=0):
    events = crown(world).events.copy() if not ticks else run(world, ticks)
    crown(world).events.clear()
    answers = EventKind.BOUNTY_TAKEN, EventKind.BOUNTY_REFUSED
    return [(event.entity, event.kind) for event in events if event.kind in answers]


def test_a_hero_shows_once_that_it_refused_and_again_when_a_raise_wins_it_over():
    world = make_world((220, 12), changes=QUIET, units=[("warrior", 5, 9)])
    warrior = unit(world, "warrior")
    do(world, PostBounty(10, spot=(218.5, 4.5)))
    assert flags_shown(world) == [(warrior.id, EventKind.BOUNTY_REFUSED)]
    assert flags_shown(world, 30) == []
    do(world, RaiseBounty(max(crown(world).bounties), 900))
    assert flags_shown(world) == [(warrior.id, EventKind.BOUNTY_TAKEN)]


def test_a_hero_hired_later_looks_at_a_bounty_too():
    world = make_world((220, 12), changes=QUIET)
    do(world, PostBounty(10, spot=(218.5, 4.5)))
    warrior = spawn(world, "warrior", 5, 9)
    assert flags_shown(world, 30) == [(warrior.id, EventKind.BOUNTY_REFUSED)]


def test_one_who_prefers_another_bounty_shows_nothing():
    world = make_world((220, 12), changes=QUIET, units=[("warrior", 5, 9)])
    do(world, PostBounty(900, spot=(100.5, 4.5)))
    flags_shown(world)
    do(world, PostBounty(10, spot=(218.5, 4.5)))
    assert flags_shown(world, 30) == []


def test_one_who_finds_it_taken_shows_nothing():
    world = make_world((220, 12), changes=QUIET, units=[("warrior", 5, 9), ("warrior", 5, 10)])
    spot = 218.5, 4.5
    offer = PostBounty(quote(world, crown(world), PostBounty(1, spot=spot)).enough + 20, spot=spot)
    assert [answer.objection is None for answer in quote(world, crown(world), offer).answers] == [
        True,
        False,
    ]
    do(world, offer)
    assert flags_shown(world) == [(unit(world, "warrior").id, EventKind.BOUNTY_TAKEN)]


def test_a_coin_does_not_buy_an_order_even_from_an_idle_hero():
    world = make_world(changes=QUIET, mapped=True, units=[("warrior", 20, 20)])
    [answer] = quote(world, crown(world), PostBounty(1, spot=(36.5, 26.5))).answers
    assert (answer.objection, answer.price > 5) == (Objection.TOO_LITTLE, True)


def test_a_quote_on_a_lair_gives_the_chance_of_those_who_would_go():
    def chance(warriors, gold=900):
        world = make_world((60, 30), changes=[SEEING], buildings=[("wolf_den", 40, 20, "den")])
        for place in range(warriors):
            hero_of_level(world, "warrior", 20.5 + place, 12.5, 6)
        return quote(world, crown(world), PostBounty(gold, building(world, "den").id)).chance

    assert chance(0) is None
    assert 0 < chance(3) < chance(8) <= 1
