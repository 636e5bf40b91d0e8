"""The keep-away flag: who heeds it, what they do then, and where its gold goes."""

import math

import pytest

from game.content.definitions.units import Pursuit
from game.rules.kingdom.commands import Why
from game.rules.kingdom.commands.bounties import PostBounty, PostRally
from game.rules.kingdom.commands.keep_away import PlantKeepAway, RaiseKeepAway, RemoveKeepAway
from game.rules.kingdom.entities.hero import Reason
from game.rules.kingdom.events import EventKind
from game.rules.kingdom.queries.offers import Objection
from game.storage.codec import state_hash
from tests.worlds import (
    FAR_SIGHT,
    QUIET,
    SECOND,
    crown,
    do,
    make_world,
    of_kind,
    pursuit,
    reloaded,
    run,
    run_until,
    set_hp,
    unit,
    units,
    view,
)

BRUTE = """
units:
  brute:  # stands up to a band for minutes, and gives chase
    {name: Brute, art: troll, role: monster, hp: 3000, speed: 0.3, sight: 6,
     weapon: {attack: 2}, habit: {roams: 0}}
"""
FEARLESS = "rules: {judgement: {danger: 0, flee_odds: 1000}, expeditions: {least_odds: 1000}}"
BAND = [("warrior", 44, 14), ("warrior", 44, 16), ("ranger", 42, 15), ("cleric", 41, 14)]
THERE = 50.5, 15.5


def in_a_fight(bounty=300, band=BAND):
    world = make_world(
        (70, 32),
        changes=[*QUIET, FAR_SIGHT, BRUTE, FEARLESS],
        units=[*band, ("brute", *THERE)],
        gold=20_000,
    )
    brute = unit(world, "brute")
    do(world, PostBounty(bounty, brute.id))
    run_until(world, lambda: len(brute.attackers) >= min(len(band), 3), 200)
    return world, brute, [it for it, _ in world.heroes(crown(world))]


def plant(world, gold, spot):
    do(world, PlantKeepAway(gold, spot))
    return crown(world).keep_aways[max(crown(world).keep_aways)]


def test_a_band_breaks_off_a_fight_stays_out_and_goes_back_when_the_flag_is_down():
    world, brute, band = in_a_fight()
    flag = plant(world, 100, world.position(brute))
    assert {pursuit(it) for it in band} == {Pursuit.WITHDRAW}
    assert all(it.hero.aim.reasons[Reason.KEEP_AWAY] > 0 for it in band)
    assert len(of_kind(run(world, 75), EventKind.FLAG_HEEDED)) == len(band)
    health = world.hp(brute)
    for _ in range(200):
        run(world)
        assert not any(flag.covers(world.position(it)) for it in band)
    assert world.hp(brute) >= health
    do(world, RemoveKeepAway(flag.id))
    run_until(world, lambda: world.hp(brute) < health, 300)


def test_it_is_no_order_and_the_quote_names_the_sum_that_outweighs_a_rich_bounty():
    world, brute, [warrior] = in_a_fight(bounty=1000, band=BAND[:1])
    offer, before = PlantKeepAway(50, world.position(brute)), state_hash(world)
    terms = view(world).quote_keep_away(offer)
    assert state_hash(world) == before
    assert (terms.heeding, [it.hero for it in terms.defiant]) == ((), [warrior.id])
    flag = plant(world, 50, offer.spot)
    assert pursuit(warrior) is Pursuit.BOUNTY
    assert warrior.hero.aim.reasons[Reason.KEEP_AWAY] < 0
    do(world, RaiseKeepAway(flag.id, terms.enough - 50))
    assert pursuit(warrior) is Pursuit.WITHDRAW


def test_one_who_defied_it_can_be_drawn_out_by_a_rally():
    world, brute, [warrior] = in_a_fight(bounty=600, band=BAND[:1])
    plant(world, 50, world.position(brute))
    assert warrior.hero.aim.defies_a_flag
    do(world, PostRally(600, spot=(30, 15)))
    run(world, 80)
    assert math.dist(world.position(warrior), (30, 15)) < 3


def test_some_sum_outweighs_any_bounty():
    world, brute, band = in_a_fight(bounty=9000)
    spot = world.position(brute)
    plant(world, view(world).quote_keep_away(PlantKeepAway(100, spot)).enough, spot)
    assert {pursuit(it) for it in band} == {Pursuit.WITHDRAW}


def test_the_wounded_ask_less():
    world, brute, [warrior] = in_a_fight(bounty=1000, band=BAND[:1])
    offer = PlantKeepAway(50, world.position(brute))
    whole = view(world).quote_keep_away(offer).enough
    set_hp(world, warrior, world.hp(warrior) // 2)
    assert view(world).quote_keep_away(offer).enough < whole


def test_those_who_heeded_it_share_its_gold_when_its_time_is_up():
    world, brute, band = in_a_fight()
    treasury, purses = crown(world).treasury.gold, [it.purse.gold for it in band]
    flag = plant(world, 200, world.position(brute))
    run_until(world, lambda: not crown(world).keep_aways, 500)
    assert world.tick - flag.until in (0, 1)
    assert [it.purse.gold - had for it, had in zip(band, purses, strict=True)] == [50] * 4
    assert crown(world).treasury.gold == treasury - 200


def test_a_flag_that_no_one_heeded_is_paid_back():
    world, _, _ = in_a_fight()
    treasury = crown(world).treasury.gold
    flag = plant(world, 200, (10, 28))
    run(world, 20)
    do(world, RemoveKeepAway(flag.id))
    assert crown(world).treasury.gold == treasury
    run(world)


def test_a_hero_goes_round_the_ring_and_is_paid_for_it():
    world = make_world((80, 40), changes=QUIET, units=[("ranger", 12, 20)], mapped=True)
    flag, ranger = plant(world, 100, (40, 20)), unit(world, "ranger")
    do(world, PostBounty(600, spot=(70, 20)))
    nearest = math.inf
    while crown(world).bounties and world.tick < 400:
        run(world)
        nearest = min(nearest, math.dist(world.position(ranger), flag.spot))
    assert not crown(world).bounties
    assert nearest > flag.radius
    assert flag.heeded_by == [ranger.id]


def test_a_flag_across_the_only_way_sets_no_one_pacing_to_and_fro():
    walls = [("#", 30, 0, 20, 17), ("#", 30, 23, 20, 17)]
    world = make_world(
        (80, 40), changes=QUIET, paint=walls, units=[("ranger", 12, 20)], mapped=True
    )
    flag, ranger = plant(world, 100, (40, 20)), unit(world, "ranger")
    do(world, PostBounty(600, spot=(70, 20)))
    entries, was_in = 0, False
    for _ in range(400):
        run(world)
        is_in = flag.covers(world.position(ranger))
        entries, was_in = entries + (is_in and not was_in), is_in
    assert entries <= 3
    run_until(world, EventKind.BOUNTY_WON, 600)


def test_a_bountys_quote_blames_the_flag():
    world = make_world(changes=[*QUIET, FAR_SIGHT], units=[("warrior", 12, 12), ("dummy", 30, 20)])
    plant(world, 100, (30, 20))
    [answer] = view(world).quote(PostBounty(100, unit(world, "dummy").id)).answers
    assert answer.objection is Objection.WARNED_OFF


def test_no_flag_keeps_a_hero_from_its_bed():
    world = make_world(changes=QUIET, units=[("warrior", 25, 20)])
    set_hp(world, warrior := unit(world, "warrior"), 10)
    plant(world, 500, (5, 8))
    run_until(world, lambda: warrior.inside, 200)


def test_another_crown_neither_sees_it_nor_heeds_it():
    world = make_world(
        changes=[*QUIET, FAR_SIGHT],
        buildings=[("castle", 30, 2, SECOND)],
        units=[("warrior", 20, 20, SECOND)],
    )
    flag = plant(world, 100, (20, 20))
    run(world, 25)
    assert not flag.heeded_by
    assert not view(world, 2).survey().keep_aways
    assert view(world, 2).objection(RemoveKeepAway(flag.id)) is Why.GONE


@pytest.mark.parametrize(
    ("command", "why"),
    [
        (PlantKeepAway(49, (5, 5)), Why.BELOW_THE_LEAST),
        (PlantKeepAway(100, (-1, 5)), Why.OFF_MAP),
        (PlantKeepAway(100, (math.nan, 5)), Why.OFF_MAP),
        (PlantKeepAway(10**6, (5, 5)), Why.NO_GOLD),
        (RaiseKeepAway(999, 50), Why.GONE),
    ],
)
def test_refusals(command, why):
    assert view(make_world(changes=QUIET)).check(command).why is why


def test_a_save_made_during_a_retreat_goes_on_the_same():
    world, brute, _ = in_a_fight()
    plant(world, 100, world.position(brute))
    run(world, 10)
    copy = reloaded(world)
    assert pursuit(units(copy, "warrior")[0]) is Pursuit.WITHDRAW
    for each in (world, copy):
        run(each, 100)
    assert state_hash(copy) == state_hash(world)
