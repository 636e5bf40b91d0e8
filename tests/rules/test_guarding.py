"""Guard bounties, and the wardens of a crypt."""

import pytest

from game.content.units import BountyKind, Pursuit
from game.rules.kingdom.commands.bounties import PostBounty
from game.rules.kingdom.commands.construction import Demolish
from game.rules.kingdom.entities import Step
from game.rules.kingdom.events import Happening
from game.rules.kingdom.queries.offers import fitting_bounty
from game.rules.kingdom.queries.survey import survey
from tests.worlds import (
    NO_TRAITS,
    QUIET,
    UNARMED_CASTLE,
    building,
    do,
    hero_of_level,
    is_alive,
    make_kingdom,
    pursuit,
    run,
    run_until,
    set_hp,
    spawn,
    unit,
    units,
)


def test_a_guard_is_paid_for_90_seconds_by_the_building_and_then_goes_its_way():
    kingdom = make_kingdom(
        (70, 30), changes=QUIET, buildings=[("house", 50, 14)], units=[("warrior", 6, 10)]
    )
    house, warrior = building(kingdom, "house"), unit(kingdom, "warrior")
    do(kingdom, fitting_bounty(kingdom, house.id, (0, 0)))
    [flag] = survey(kingdom).flags.values()
    assert (flag.kind, flag.gold, flag.takers) == (BountyKind.GUARD, 100, (warrior.id,))
    run_until(kingdom, lambda: house.footprint.gap(kingdom.position(warrior)) <= 8)
    arrived = kingdom.tick
    run_until(kingdom, Happening.BOUNTY_WON)
    assert kingdom.tick - arrived == 450
    assert warrior.purse.gold == 100
    run_until(kingdom, lambda: house.footprint.gap(kingdom.position(warrior)) > 8)


def test_a_guard_fights_what_comes_to_the_far_side_of_its_building():
    kingdom = make_kingdom(changes=QUIET, units=[("wizard", 6, 10)])
    do(kingdom, PostBounty(900, kingdom.castle))
    rat = spawn(kingdom, "dummy", 14, 1)
    run_until(kingdom, lambda: not is_alive(kingdom, rat), 100)
    assert pursuit(unit(kingdom, "wizard")) is Pursuit.BOUNTY


def test_one_who_turns_up_at_the_end_gets_no_share():
    kingdom = make_kingdom(changes=QUIET, units=[("warrior", 6, 10)])
    do(kingdom, PostBounty(600, kingdom.castle))
    run(kingdom, 400)
    late = spawn(kingdom, "warrior", 7, 10)
    run_until(kingdom, lambda: pursuit(late) is Pursuit.BOUNTY, 5)
    run_until(kingdom, Happening.BOUNTY_WON)
    assert [each.purse.gold for each in units(kingdom, "warrior")] == [600, 0]


@pytest.mark.parametrize(("ticks", "refund"), [(0, 200), (5, 100)])
def test_if_the_ward_is_lost_the_bounty_is_called_off(ticks, refund):
    kingdom = make_kingdom(changes=QUIET, buildings=[("house", 30, 14)], gold=200)
    do(kingdom, PostBounty(200, building(kingdom, "house").id))
    if ticks:
        spawn(kingdom, "warrior", 6, 10)
    run(kingdom, ticks)
    building(kingdom, "house").hp = 0
    run(kingdom, 2)
    assert (kingdom.bounties, kingdom.treasury.gold) == ({}, refund)


def test_a_caravans_guard_clears_the_road_that_a_bandit_has_shut():
    def trips(guarded):
        kingdom = make_kingdom(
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
        hero_of_level(kingdom, "warrior", 6, 14, 3)
        if guarded:
            do(kingdom, PostBounty(200, unit(kingdom, "caravan").id))
        run(kingdom, 600)
        return kingdom.tally.caravan_trips, kingdom.tally.bounties_won

    assert trips(guarded=False) == (0, 0)
    assert min(trips(guarded=True)) >= 1


def crypt():
    kingdom = make_kingdom((60, 40), changes=QUIET, buildings=[("crypt", 30, 20)])
    return kingdom, building(kingdom, "crypt")


def test_a_crypts_wardens_walk_round_it():
    kingdom, tomb = crypt()
    warden, sides = unit(kingdom, "warden"), set()
    for _ in range(40):
        run(kingdom, 5)
        x, y = kingdom.position(warden)
        sides.add((x > 31.5, y > 21.5))
        assert tomb.footprint.gap((x, y)) < 5
    assert (len(sides), len(units(kingdom, "warden"))) == (4, 3)


def test_wardens_kill_what_comes_near_return_and_rise_again():
    kingdom, tomb = crypt()
    goblin = spawn(kingdom, "goblin", 39, 21)
    run_until(kingdom, lambda: not is_alive(kingdom, goblin), 150)
    set_hp(kingdom, unit(kingdom, "warden"), 0)
    run(kingdom, 295)
    assert [each.task.step for each in units(kingdom, "warden")] == [Step.PATROLLING] * 2
    run(kingdom, 10)
    assert len(units(kingdom, "warden")) == 3
    do(kingdom, Demolish(tomb.id))
    run(kingdom)
    assert not units(kingdom, "warden")
