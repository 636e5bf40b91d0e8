"""Why a till's gold still waits, and where a collector rests after he has fled."""

import pytest

from game.rules.kingdom.commands.taxes import SetUrgent
from game.rules.kingdom.economy.black_spots import mark_black_spot
from game.rules.kingdom.entities import Step
from game.rules.kingdom.events import EventKind
from game.rules.kingdom.queries.business import Wait, report_till
from game.rules.kingdom.queries.concerns import idle_gold
from game.text.kingdom.books import wait_words
from tests.worlds import (
    DUMMY,
    FAR_SIGHT,
    UNARMED_CASTLE,
    building,
    crown,
    do,
    give,
    make_world,
    place,
    reloaded,
    run,
    run_until,
    set_hp,
    spawn,
    unit,
    units,
)

QUIET = [UNARMED_CASTLE, DUMMY]
NEAR_AND_FAR = ("smithy", 9, 4, "near"), ("smithy", 36, 4, "far")


def town(*buildings, changes=(FAR_SIGHT,), **level):
    return make_world((100, 22), buildings=buildings, changes=[*QUIET, *changes], **level)


def fill(world, name, gold=100):
    give(world, building(world, name).till, gold)


def status(world, name):
    return report_till(world, crown(world), building(world, name).id).wait


def test_a_till_by_the_castle_waits_for_its_turn_then_for_the_busy_collector_then_is_emptied():
    world = town(*NEAR_AND_FAR)
    fill(world, "near")
    fill(world, "far", 200)
    told = [status(world, "near")]
    while building(world, "near").till.gold:
        told += [status(world, "near")] * (status(world, "near") is not told[-1])
        run(world)
    assert told == [Wait.IN_LINE, Wait.NO_ONE_FREE, Wait.COLLECTOR_COMING, Wait.BEING_EMPTIED]


def test_a_till_whose_collector_is_dead_waits_for_a_new_one():
    world = town(*NEAR_AND_FAR)
    fill(world, "far")
    run(world, 10)
    set_hp(world, unit(world, "collector"), 0)
    run_until(world, EventKind.COLLECTOR_FELL, 1)
    assert status(world, "far") is Wait.COLLECTORS_LOST


def test_a_till_whose_collector_has_fled_says_so():
    world = town(*NEAR_AND_FAR)
    fill(world, "far")
    run(world, 40)
    spawn(world, "dummy", world.position(unit(world, "collector"))[0] + 4, 8)
    run(world, 2)
    assert status(world, "far") is Wait.COLLECTORS_HIDING


def test_a_way_that_is_shunned_with_no_monster_in_sight_is_not_said_to_have_monsters():
    world = town(("smithy", 70, 4, "far"), changes=())
    mark_black_spot(world, crown(world), (40.5, 7.5), 900, deadly=True)
    fill(world, "far")
    run(world)
    assert status(world, "far") is Wait.WAY_SHUNNED


def test_a_small_till_that_no_one_can_reach_is_not_promised_a_collector():
    world = town(*NEAR_AND_FAR, paint=[("~", 20, 0, 2, 22)])
    assert (status(world, "near"), status(world, "far")) == (
        Wait.BELOW_THRESHOLD,
        Wait.OUT_OF_REACH,
    )


def test_a_small_till_that_is_to_be_emptied_first_is_not_idle_gold():
    world = town(*NEAR_AND_FAR)
    fill(world, "far", 5)
    assert len(idle_gold(world, crown(world))) == 1
    do(world, SetUrgent(building(world, "far").id, True))
    assert idle_gold(world, crown(world)) == []


def test_each_status_has_words_of_its_own():
    assert len({wait_words(wait, 40) for wait in Wait}) == len(Wait)


@pytest.mark.parametrize("home", ["castle", "tax_office"])
@pytest.mark.parametrize("first_hides", ["next door", "in the open"])
def test_a_collector_who_hid_elsewhere_still_stays_at_home_for_a_while(home, first_hides):
    office = [("tax_office", 12, 4)] * (home == "tax_office")
    shelter = [("smithy", 26, 4)] * (first_hides == "next door")
    narrows = [("~", 20, 0, 2, 7), ("~", 20, 8, 2, 14)]
    no_other = ["buildings: {castle: {residents: []}}"] if office else []
    world = town(
        ("smithy", 48, 4, "far"), *office, *shelter, paint=narrows, changes=[FAR_SIGHT, *no_other]
    )
    [collector] = units(world, "collector")
    fill(world, "far", 600)
    run_until(world, lambda: world.position(collector)[0] > 25)
    if not shelter:
        building(world, "far").level = 0  # a site has no door to run for
    dummy = spawn(world, "dummy", 21.5, 7.5)
    run_until(world, lambda: collector.task.step is Step.HIDING)
    assert bool(collector.inside) is bool(shelter)
    assert collector.inside != collector.home
    building(world, "far").level = 1
    place(world, dummy, 98, 20)
    world = reloaded(world)
    [collector] = units(world, "collector")
    run_until(world, lambda: collector.inside == building(world, home).id)
    for _ in range(world.rules.townsfolk.hide_ticks):
        run(world)
        assert collector.inside == collector.home
    run_until(world, lambda: not collector.inside, 10)
