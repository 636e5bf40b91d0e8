"""Why a till's gold still waits, and where a collector rests after he has fled."""

import pytest

from game.rules.kingdom.black_spots import mark_black_spot
from game.rules.kingdom.commands.taxes import SetUrgent
from game.rules.kingdom.entities import Step
from game.rules.kingdom.events import Happening
from game.rules.kingdom.queries.business import Wait, report_till
from game.rules.kingdom.queries.concerns import idle_gold
from game.text.books import wait_words
from tests.worlds import (
    DUMMY,
    FAR_SIGHT,
    UNARMED_CASTLE,
    building,
    do,
    give,
    make_kingdom,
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
    return make_kingdom((100, 22), buildings=buildings, changes=[*QUIET, *changes], **level)


def fill(kingdom, name, gold=100):
    give(kingdom, building(kingdom, name).till, gold)


def status(kingdom, name):
    return report_till(kingdom, building(kingdom, name).id).wait


def test_a_till_by_the_castle_waits_for_its_turn_then_for_the_busy_collector_then_is_emptied():
    kingdom = town(*NEAR_AND_FAR)
    fill(kingdom, "near")
    fill(kingdom, "far", 200)
    told = [status(kingdom, "near")]
    while building(kingdom, "near").till.gold:
        told += [status(kingdom, "near")] * (status(kingdom, "near") is not told[-1])
        run(kingdom)
    assert told == [Wait.IN_LINE, Wait.NO_ONE_FREE, Wait.COLLECTOR_COMING, Wait.BEING_EMPTIED]


def test_a_till_whose_collector_is_dead_waits_for_a_new_one():
    kingdom = town(*NEAR_AND_FAR)
    fill(kingdom, "far")
    run(kingdom, 10)
    set_hp(kingdom, unit(kingdom, "collector"), 0)
    run_until(kingdom, Happening.COLLECTOR_FELL, 1)
    assert status(kingdom, "far") is Wait.COLLECTORS_LOST


def test_a_till_whose_collector_has_fled_says_so():
    kingdom = town(*NEAR_AND_FAR)
    fill(kingdom, "far")
    run(kingdom, 40)
    spawn(kingdom, "dummy", kingdom.position(unit(kingdom, "collector"))[0] + 4, 8)
    run(kingdom, 2)
    assert status(kingdom, "far") is Wait.COLLECTORS_HIDING


def test_a_way_that_is_shunned_with_no_monster_in_sight_is_not_said_to_have_monsters():
    kingdom = town(("smithy", 70, 4, "far"), changes=())
    mark_black_spot(kingdom, (40.5, 7.5), 900, deadly=True)
    fill(kingdom, "far")
    run(kingdom)
    assert status(kingdom, "far") is Wait.WAY_SHUNNED


def test_a_small_till_that_no_one_can_reach_is_not_promised_a_collector():
    kingdom = town(*NEAR_AND_FAR, paint=[("~", 20, 0, 2, 22)])
    assert (status(kingdom, "near"), status(kingdom, "far")) == (
        Wait.BELOW_THRESHOLD,
        Wait.OUT_OF_REACH,
    )


def test_a_small_till_that_is_to_be_emptied_first_is_not_idle_gold():
    kingdom = town(*NEAR_AND_FAR)
    fill(kingdom, "far", 5)
    assert len(idle_gold(kingdom)) == 1
    do(kingdom, SetUrgent(building(kingdom, "far").id, True))
    assert idle_gold(kingdom) == []


def test_each_status_has_words_of_its_own():
    assert len({wait_words(wait, 40) for wait in Wait}) == len(Wait)


@pytest.mark.parametrize("home", ["castle", "tax_office"])
@pytest.mark.parametrize("first_hides", ["next door", "in the open"])
def test_a_collector_who_hid_elsewhere_still_stays_at_home_for_a_while(home, first_hides):
    office = [("tax_office", 12, 4)] * (home == "tax_office")
    shelter = [("smithy", 26, 4)] * (first_hides == "next door")
    narrows = [("~", 20, 0, 2, 7), ("~", 20, 8, 2, 14)]
    no_other = ["buildings: {castle: {residents: []}}"] if office else []
    kingdom = town(
        ("smithy", 48, 4, "far"), *office, *shelter, paint=narrows, changes=[FAR_SIGHT, *no_other]
    )
    [collector] = units(kingdom, "collector")
    fill(kingdom, "far", 600)
    run_until(kingdom, lambda: kingdom.position(collector)[0] > 25)
    if not shelter:
        building(kingdom, "far").level = 0  # a site has no door to run for
    dummy = spawn(kingdom, "dummy", 21.5, 7.5)
    run_until(kingdom, lambda: collector.task.step is Step.HIDING)
    assert bool(collector.inside) is bool(shelter)
    assert collector.inside != collector.home
    building(kingdom, "far").level = 1
    place(kingdom, dummy, 98, 20)
    kingdom = reloaded(kingdom)
    [collector] = units(kingdom, "collector")
    run_until(kingdom, lambda: collector.inside == building(kingdom, home).id)
    for _ in range(kingdom.rules.townsfolk.hide_ticks):
        run(kingdom)
        assert collector.inside == collector.home
    run_until(kingdom, lambda: not collector.inside, 10)
