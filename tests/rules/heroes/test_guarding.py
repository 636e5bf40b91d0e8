"""Guard bounties, and the wardens of a crypt."""

import pytest

from game.content.definitions.units import BountyKind, Pursuit
from game.rules.kingdom.commands.bounties import PostBounty
from game.rules.kingdom.commands.construction import Demolish
from game.rules.kingdom.entities import Step
from game.rules.kingdom.events import EventKind
from game.rules.kingdom.queries.offers import fitting_bounty
from game.rules.kingdom.queries.survey import survey
from tests.worlds import (
    NO_TRAITS,
    QUIET,
    UNARMED_CASTLE,
    building,
    crown,
    do,
    hero_of_level,
    is_alive,
    make_world,
    pursuit,
    run,
    run_until,
    set_hp,
    spawn,
    unit,
    units,
)


def test_a_guard_is_paid_for_90_seconds_by_the_building_and_then_goes_its_way():
    world = make_world(
        (70, 30), changes=QUIET, buildings=[("house", 50, 14)], units=[("warrior", 6, 10)]
    )
    house, warrior = building(world, "house"), unit(world, "warrior")
    do(world, fitting_bounty(world, crown(world), house.id, (0, 0)))
    [flag] = survey(world, crown(world)).flags.values()
    assert (flag.kind, flag.gold, flag.takers) == (BountyKind.GUARD, 100, (warrior.id,))
    run_until(world, lambda: house.footprint.gap(world.position(warrior)) <= 8)
    arrived = world.tick
    run_until(world, EventKind.BOUNTY_WON)
    assert world.tick - arrived == 450
    assert warrior.purse.gold == 100
    run_until(world, lambda: house.footprint.gap(world.position(warrior)) > 8)


def test_a_guard_fights_what_comes_to_the_far_side_of_its_building():
    world = make_world(changes=QUIET, units=[("wizard", 6, 10)])
    do(world, PostBounty(900, crown(world).castle))
    rat = spawn(world, "dummy", 14, 1)
    run_until(world, lambda: not is_alive(world, rat), 100)
    assert pursuit(unit(world, "wizard")) is Pursuit.BOUNTY


def test_one_who_turns_up_at_the_end_gets_no_share():
    world = make_world(changes=QUIET, units=[("warrior", 6, 10)])
    do(world, PostBounty(600, crown(world).castle))
    run(world, 400)
    late = spawn(world, "warrior", 7, 10)
    run_until(world, lambda: pursuit(late) is Pursuit.BOUNTY, 5)
    run_until(world, EventKind.BOUNTY_WON)
    assert [each.purse.gold for each in units(world, "warrior")] == [600, 0]


@pytest.mark.parametrize(("ticks", "refund"), [(0, 200), (5, 100)])
def test_if_the_ward_is_lost_the_bounty_is_called_off(ticks, refund):
    world = make_world(changes=QUIET, buildings=[("house", 30, 14)], gold=200)
    do(world, PostBounty(200, building(world, "house").id))
    if ticks:
        spawn(world, "warrior", 6, 10)
    run(world, ticks)
    building(world, "house").hp = 0
    run(world, 2)
    assert (crown(world).bounties, crown(world).treasury.gold) == ({}, refund)


def test_a_caravans_guard_clears_the_road_that_a_bandit_has_shut():
    def trips(guarded):
        world = make_world(
            (70, 30),
            changes=[
                NO_TRAITS,
                UNARMED_CASTLE,
                "rules: {judgement: {base: {explore: 0, hunt: -99}}}",
            ],
            buildings=[("trading_post", 60, 4)],
            units=[("bandit", 36, 8)],
            mapped=True,
        )
        hero_of_level(world, "warrior", 6, 14, 3)
        if guarded:
            do(world, PostBounty(200, unit(world, "caravan").id))
        run(world, 600)
        return crown(world).tally.caravan_trips, crown(world).tally.bounties_won

    assert trips(guarded=False) == (0, 0)
    assert min(trips(guarded=True)) >= 1


def crypt():
    world = make_world((60, 40), changes=QUIET, buildings=[("crypt", 30, 20)])
    return world, building(world, "crypt")


def test_a_crypts_wardens_walk_round_it():
    world, tomb = crypt()
    warden, sides = unit(world, "warden"), set()
    for _ in range(40):
        run(world, 5)
        x, y = world.position(warden)
        sides.add((x > 31.5, y > 21.5))
        assert tomb.footprint.gap((x, y)) < 5
    assert (len(sides), len(units(world, "warden"))) == (4, 3)


def test_wardens_kill_what_comes_near_return_and_rise_again():
    world, tomb = crypt()
    goblin = spawn(world, "goblin", 39, 21)
    run_until(world, lambda: not is_alive(world, goblin), 150)
    set_hp(world, unit(world, "warden"), 0)
    run(world, 295)
    assert [each.task.step for each in units(world, "warden")] == [Step.PATROLLING] * 2
    run(world, 10)
    assert len(units(world, "warden")) == 3
    do(world, Demolish(tomb.id))
    run(world)
    assert not units(world, "warden")
