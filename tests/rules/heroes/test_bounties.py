"""Posting, winning and cancelling bounties, and the quote that the player is shown."""

import pytest

from game.content.definitions.units import BountyKind
from game.rules.dice import Dice
from game.rules.kingdom.commands import Refusal, Why, check
from game.rules.kingdom.commands.bounties import CancelBounty, PostBounty, RaiseBounty
from game.rules.kingdom.entities.accounts import Flow
from game.rules.kingdom.events import EventKind
from game.rules.kingdom.queries.crown import report_gold
from game.rules.kingdom.queries.offers import fitting_bounty, quote
from game.rules.kingdom.queries.survey import survey
from tests.worlds import (
    DUMMY,
    EMPTY_CASTLE,
    FAR_SIGHT,
    NEST,
    NO_TRAITS,
    UNARMED_CASTLE,
    building,
    crown,
    do,
    make_world,
    of_kind,
    run,
    run_until,
    spawn,
    unit,
    units,
)

QUIET = [NO_TRAITS, EMPTY_CASTLE, UNARMED_CASTLE, DUMMY, NEST]
IN_THE_DARK = (36.5, 26.5)


def flag(world):
    [only] = survey(world, crown(world)).flags.values()
    return only


def purses(world):
    return [each.purse.gold for each, _ in world.heroes(crown(world))]


def test_the_gold_leaves_the_treasury_when_posted_or_raised_and_comes_back_if_no_one_went():
    world = make_world(changes=QUIET, gold=500)
    do(world, PostBounty(120, spot=IN_THE_DARK))
    do(world, RaiseBounty(flag(world).id, 30))
    assert (
        report_gold(world, crown(world)).spendable,
        report_gold(world, crown(world)).in_bounties,
    ) == (350, 150)
    do(world, CancelBounty(flag(world).id))
    assert (
        report_gold(world, crown(world)).spendable,
        report_gold(world, crown(world)).in_bounties,
    ) == (500, 0)


def test_cancelling_leaves_half_with_those_who_set_out():
    heroes = [("warrior", 5, 9), ("warrior", 6, 9), ("rogue", 7, 9)]
    world = make_world(changes=QUIET, gold=601, units=heroes[:2])
    do(world, PostBounty(601, spot=IN_THE_DARK))
    run(world, 3)
    spawn(world, *heroes[2])
    assert flag(world).forfeit == 300
    do(world, CancelBounty(flag(world).id))
    assert (crown(world).treasury.gold, purses(world)) == (301, [150, 150, 0])


def test_bad_bounties_are_refused():
    monsters = [("dummy", 10, 10), ("dummy", 38, 28)]
    world = make_world(changes=QUIET, units=monsters, buildings=[("nest", 34, 20)])
    seen, unseen = units(world, "dummy")
    do(world, PostBounty(100, seen.id))
    for command, why in [
        (PostBounty(100, seen.id), Why.HAS_BOUNTY),
        (PostBounty(100, unseen.id), Why.GONE),
        (PostBounty(100, building(world, "nest").id), Why.GONE),
        (PostBounty(100, spawn(world, "warrior", 5, 9).id), Why.GONE),
        (PostBounty(0, spot=IN_THE_DARK), Why.TOO_LITTLE),
        (PostBounty(50, spot=(40.0, 3.0)), Why.OFF_MAP),
        (PostBounty(50, spot=(float("nan"), 3.0)), Why.OFF_MAP),
        (PostBounty(50, spot=(10.0, 3.0)), Why.IN_SIGHT),
        (RaiseBounty(flag(world).id, -50), Why.TOO_LITTLE),
        (RaiseBounty(999, 50), Why.GONE),
        (CancelBounty(999), Why.GONE),
    ]:
        assert check(world, crown(world), command) == Refusal(why), command


def test_the_fitting_bounty_suits_what_is_pointed_at():
    world = make_world(changes=QUIET, units=[("dummy", 10, 10)], buildings=[("nest", 14, 3)])
    targets = 0, unit(world, "dummy").id, building(world, "nest").id
    for target in targets:
        do(world, fitting_bounty(world, crown(world), target, IN_THE_DARK))
    flags = list(survey(world, crown(world)).flags.values())
    assert [(it.kind, it.gold) for it in flags] == [
        (BountyKind.EXPLORE, 50),
        (BountyKind.SLAY, 100),
        (BountyKind.DESTROY, 300),
    ]
    assert fitting_bounty(world, crown(world), targets[1], IN_THE_DARK) == RaiseBounty(
        flags[1].id, 50
    )


def test_reward_loot_and_experience_are_shared_among_those_who_fought():
    worth = "units: {dummy: {habit: {loot: 60, experience: 30}}}"
    fighters = [("warrior", 20, 10), ("ranger", 20, 12), ("dummy", 24, 11)]
    world = make_world(changes=[*QUIET, worth], units=fighters)
    do(world, PostBounty(101, unit(world, "dummy").id))
    run_until(world, EventKind.BOUNTY_WON)
    assert purses(world) == [51, 50]
    spawn(world, "rogue", *next(iter(world.chests.values())).at)
    run_until(world, EventKind.LOOTED)
    assert purses(world) == [81, 80, 0]
    assert [hero.experience for _, hero in world.heroes(crown(world))] == [15, 15, 0]


def test_luck_multiplies_loot_and_chests_but_a_bounty_pays_exactly_what_lies_in_it():
    riches = "{units: {dummy: {habit: {loot: 40}}}, buildings: {nest: {lair: {chest: 200}}}}"
    world = make_world(
        changes=[*QUIET, riches],
        units=[("warrior", 12, 9), ("dummy", 14, 9)],
        buildings=[("nest", 14, 3)],
        difficulty="easy",
    )
    unit(world, "warrior").hero.traits = ("lucky",)
    do(world, PostBounty(300, building(world, "nest").id))
    totals = crown(world).ledger.totals
    run_until(world, lambda: totals[Flow.LOOT] and totals[Flow.CHESTS])
    assert (totals[Flow.REWARDS], totals[Flow.LOOT], totals[Flow.CHESTS]) == (300, 50, 250)
    assert purses(world) == [600]


def test_an_explorer_is_paid_at_the_flag():
    world = make_world(changes=QUIET, units=[("ranger", 5, 9)])
    do(world, PostBounty(50, spot=IN_THE_DARK))
    run_until(world, EventKind.BOUNTY_WON)
    assert world.position(unit(world, "ranger")) == pytest.approx(IN_THE_DARK, abs=2)
    assert (purses(world), survey(world, crown(world)).flags) == ([50], {})


def test_a_flag_in_a_pond_is_won_from_the_shore():
    world = make_world(changes=QUIET, units=[("ranger", 5, 9)], paint=[("~", 32, 22, 8, 8)])
    do(world, PostBounty(50, spot=IN_THE_DARK))
    run_until(world, EventKind.BOUNTY_WON)


def test_a_bounty_on_a_monster_that_the_castle_kills_is_refunded():
    world = make_world(units=[("giant_rat", 10, 4)], gold=100)
    do(world, PostBounty(100, unit(world, "giant_rat").id))
    run_until(world, EventKind.DIED)
    assert (crown(world).treasury.gold, survey(world, crown(world)).flags) == (100, {})


def mixed_company(seed):
    """Six heroes of all kinds, going about their business, and three things to put a price on."""
    dice = Dice(seed)
    heroes = [
        (kind, dice.between(10, 40), dice.between(10, 28))
        for kind in ["warrior", "ranger", "rogue"] * 2
    ]
    strong = "buildings: {nest: {lair: {sallies: [14]}}}"
    world = make_world(
        (90, 30),
        changes=[EMPTY_CASTLE, DUMMY, NEST, strong, "buildings: {castle: {sight: 75}}"],
        units=[*heroes, ("dummy", 75, 4)],
        buildings=[("nest", 70, 22)],
        seed=seed,
    )
    run(world, 12)
    return world, [0, unit(world, "dummy").id, building(world, "nest").id]


def takers_soon(world, offer):
    do(world, offer)
    run(world)
    return tuple(sorted(flag(world).takers))


@pytest.mark.parametrize("kind", range(3))
def test_a_quote_names_the_heroes_who_then_go(kind):
    counts = set()
    for seed, gold in enumerate([10, 50, 100, 200, 900, 120, 140, 1, 20, 30, 70], start=1):
        world, targets = mixed_company(seed)
        offer = PostBounty(gold, targets[kind], (88.5, 4.5))
        willing = quote(world, crown(world), offer).willing
        assert takers_soon(world, offer) == willing
        counts.add(len(willing))
    assert len(counts) > 2


def test_the_sum_quoted_as_enough_is_taken_and_one_step_less_is_not():
    def lone_hero():
        return make_world((220, 12), changes=QUIET, units=[("warrior", 5, 9)])

    spot = 218.5, 4.5
    enough = quote(lone_hero(), crown(lone_hero()), PostBounty(1, spot=spot)).enough
    assert enough > 50
    assert takers_soon(lone_hero(), PostBounty(enough, spot=spot))
    assert not takers_soon(lone_hero(), PostBounty(enough - 50, spot=spot))


def test_no_sum_tempts_a_novice_to_certain_death():
    world = make_world(
        changes=[*QUIET, FAR_SIGHT], units=[("rogue", 5, 9)], buildings=[("goblin_fort", 30, 20)]
    )
    offer = PostBounty(2000, building(world, "goblin_fort").id)
    assert quote(world, crown(world), offer).enough is None
    do(world, offer)
    assert not of_kind(run(world, 30), EventKind.BOUNTY_TAKEN)
