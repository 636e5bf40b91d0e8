"""The rally flag, and bounties that are offered to some guilds only."""

import math

from game.content.definitions.units import Pursuit
from game.rules.kingdom.commands import Why
from game.rules.kingdom.commands.bounties import CancelBounty, OfferBountyTo, PostBounty, PostRally
from game.rules.kingdom.events import EventKind
from game.rules.kingdom.heroes.bounties import takers
from game.rules.kingdom.queries.offers import Objection
from game.storage.codec import state_hash
from tests.worlds import (
    FAR_SIGHT,
    QUIET,
    crown,
    do,
    is_alive,
    make_world,
    pursuit,
    reloaded,
    run,
    run_until,
    set_hp,
    spawn,
    unit,
    view,
)

HEROES = [("warrior", 10, 12), ("ranger", 12, 22), ("cleric", 14, 8)]
THERE = 28.5, 15.5


def post(offer, heroes=HEROES):
    world = make_world(changes=[*QUIET, FAR_SIGHT], units=heroes)
    do(world, offer)
    return world, next(iter(crown(world).bounties.values()))


def test_heroes_gather_at_a_rally_fight_what_enters_and_share_the_gold():
    world, rally = post(PostRally(300, spot=THERE))
    band = takers(world, rally)
    purses = [it.purse.gold for it in band]
    assert len(band) == 3
    run(world, 100)
    assert all(math.dist(world.position(it), THERE) < 4 for it in band)
    inside, outside = spawn(world, "dummy", 33.5, 15.5), spawn(world, "dummy", 28.5, 28.5)
    run_until(world, EventKind.BOUNTY_WON, 600)
    assert (is_alive(world, inside), world.hp(outside)) == (False, 100)
    assert all(it.purse.gold - had >= 100 for it, had in zip(band, purses, strict=True))


def test_a_rally_is_no_order():
    world = make_world((80, 40), changes=QUIET, units=[("ranger", 12, 12)])
    do(world, PostRally(50, spot=(10, 10)))
    [rally] = crown(world).bounties.values()
    run(world, 100)
    assert (pursuit(unit(world, "ranger")), rally.watched) == (Pursuit.EXPLORE, 0)


def test_calling_a_rally_off_pays_for_the_time_held():
    world, rally = post(PostRally(400, spot=THERE))
    run_until(world, lambda: rally.watched == 450)
    treasury = crown(world).treasury.gold
    do(world, CancelBounty(rally.id))
    assert crown(world).treasury.gold == treasury + 100


def test_a_rally_needs_land_that_has_been_seen():
    assert view(make_world((80, 40))).objection(PostRally(200, spot=(75, 35))) is Why.UNSEEN


def test_a_bounty_for_some_guilds_is_taken_by_those_alone_until_it_is_opened_to_more():
    offer = PostRally(600, spot=THERE, classes=("ranger",))
    world = make_world(changes=[*QUIET, FAR_SIGHT], units=HEROES)
    refusals = {it.hero: it.objection for it in view(world).quote(offer).answers}
    assert refusals[unit(world, "warrior").id] is Objection.NOT_INVITED
    do(world, offer)
    [rally] = crown(world).bounties.values()
    run(world, 60)
    assert [it.kind for it in takers(world, rally)] == ["ranger"]
    do(world, OfferBountyTo(rally.id, ("ranger", "warrior")))
    assert pursuit(unit(world, "warrior")) is Pursuit.BOUNTY
    assert view(world).objection(OfferBountyTo(rally.id, ("warrior",))) is Why.PROMISED
    assert (
        view(world).objection(PostBounty(50, spot=THERE, classes=("troll",))) is Why.NO_SUCH_GUILD
    )


def test_a_hero_who_was_not_invited_is_not_paid_for_the_kill():
    world = make_world(changes=[*QUIET, FAR_SIGHT], units=[("warrior", 20, 20), ("dummy", 21, 20)])
    dummy, treasury = unit(world, "dummy"), crown(world).treasury.gold
    set_hp(world, dummy, 1)
    do(world, PostBounty(500, dummy.id, classes=("ranger",)))
    run_until(world, lambda: not is_alive(world, dummy), 50)
    assert crown(world).treasury.gold == treasury


def test_a_save_keeps_a_rally_and_whom_it_is_offered_to():
    world, _ = post(PostRally(300, spot=THERE, classes=("warrior", "cleric")))
    run(world, 60)
    copy = reloaded(world)
    for each in (world, copy):
        run(each, 60)
    assert state_hash(copy) == state_hash(world)
    assert [it.classes for it in crown(copy).bounties.values()] == [("cleric", "warrior")]
