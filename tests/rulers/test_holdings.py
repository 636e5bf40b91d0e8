"""The steward claims, serves and guards holdings, and builds its markets among houses."""

from functools import partial

from game.content.definitions.units import BountyKind
from game.content.ruler_files import find_ruler
from game.rulers.steward import holdings, rule, siting
from game.rulers.steward.council import Council
from game.rules.kingdom.commands.bounties import PostBounty
from game.rules.kingdom.commands.claims import Claim
from game.rules.kingdom.events import EventKind
from tests.worlds import (
    FAR_SIGHT,
    NO_ONES,
    building,
    crown,
    do,
    make_world,
    run_until,
    view,
)

BAND = [("warrior", 24.5, y + 0.5) for y in range(8, 12)]
SOON = "buildings: {mine: {holding: {raids: {units: [goblin], first_seconds: 1}}}}"


def kingdom(*changes, keys=NO_ONES, **level):
    placed = [("market", 10, 10), ("mine", 36, 10, keys)]
    return make_world(
        (64, 24), buildings=placed, units=BAND, changes=[FAR_SIGHT, *changes], **level
    )


def council(world):
    return Council(view(world), {}, find_ruler("steward", [], world.content))


def test_it_claims_a_holding_and_gives_it_an_office():
    world = kingdom(buildable=["tax_office"], gold=1000)
    steward = partial(rule, ruler=council(world).ruler)
    run_until(
        world, lambda: any(it.kind == "tax_office" for it in world.buildings.values()), 60, steward
    )
    mine, office = building(world, "mine"), building(world, "tax_office")
    assert mine.owner == 1
    assert office.footprint.distance(mine.footprint) < 20


def test_it_has_the_guards_slain_first():
    world = kingdom(keys={**NO_ONES, "guards": ["goblin"]})
    wish = next(holdings.claim_more(council(world)))
    assert (type(wish), wish.target) == (PostBounty, world.monsters()[0].id)


def test_it_pays_for_a_guard_when_a_raid_is_announced():
    world = kingdom(SOON, "rules: {holdings: {warning_seconds: 20}}")
    do(world, Claim(building(world, "mine").id))
    run_until(world, EventKind.HOLDING_THREATENED)
    do(world, next(holdings.answer_raids(council(world))))
    assert [it.kind for it in crown(world).bounties.values()] == [BountyKind.GUARD]


def test_it_builds_a_market_where_houses_have_none():
    houses = [("house", 12, 4), ("house", 30, 16), ("house", 34, 16)]
    world = make_world(buildings=[("market", 11, 8), *houses], mapped=True)
    x, y = siting.best_site(council(world), "market")
    assert (x > 24, y > 8) == (True, True)
