"""Sending hosts: their marches, food, holding and recall, and who sees them."""

import math

import pytest

from game.rules.realm.clock import minutes_to_next_event
from game.rules.realm.commands import Wait
from game.rules.realm.hosts import plans
from game.rules.realm.hosts.commands import Recall
from game.rules.realm.hosts.model import MarchPurpose, Post, Stage
from game.rules.realm.houses.commands import Accept, Offer, Unfriend
from game.rules.realm.houses.model import Asking
from game.rules.realm.letters import Topic
from game.rules.realm.queries.marches import Milestone, Whose, marches
from game.rules.realm.refusals import Why
from tests.realm_worlds import (
    COUSIN,
    FELLOW,
    FOE,
    FRIEND,
    OUTLIER,
    PRINCE,
    ally,
    build,
    castle,
    do,
    hold,
    letters,
    make_realm,
    marchland,
    outpost,
    ready,
    refusal,
    refused,
    send,
    sending,
    supply,
    teach,
    until,
)
from tools.measure_realm import unbalanced

HOLD, RAID = MarchPurpose.HOLD, MarchPurpose.RAID


@pytest.fixture
def realm():
    """People play every house but the Queen's. It is minute 480."""
    realm = marchland(players=6)
    yield realm
    assert [*unbalanced(realm)] == []


def times(realm, house):
    return [it.times for it in marches(realm, house)]


@pytest.mark.parametrize(
    ("troops", "research", "minutes"),
    [
        ({"spearmen": 1}, [], 396),
        ({"riders": 1, "sappers": 0}, [], 220),
        ({"riders": 9, "sappers": 1}, [], 484),
        ({"spearmen": 1}, ["sledges"], 330),
    ],
)
def test_a_host_musters_half_an_hour_and_goes_at_its_slowest_pace(realm, troops, research, minutes):
    teach(realm, *research)
    host = send(realm, FELLOW, HOLD, hours=1, **troops)
    assert (host.leaves_at, host.arrives_at) == (510, 510 + minutes)


def test_a_host_can_be_sent_to_hold_only_for_a_fellow_a_friend_or_its_own_house(realm):
    whys = [refusal(realm, ready(realm, it, HOLD, hours=1, riders=1)) for it in range(1, 10)]
    assert whys == [Why.UNKNOWN_PLACE, *[None] * 4, *[Why.NOT_A_FRIEND] * 4]


def test_it_can_attack_anyone_but_a_fellow(realm):
    whys = [refusal(realm, ready(realm, it, riders=1)) for it in range(2, 10)]
    assert whys == [*[Why.A_FELLOW] * 3, *[None] * 5]


@pytest.mark.parametrize(
    ("command", "why"),
    [
        (sending(FELLOW, HOLD, hours=72, delay=72, riders=5), None),
        (sending(FELLOW, HOLD, hours=73, riders=5), Why.OUT_OF_RANGE),
        (sending(FELLOW, HOLD, riders=5), Why.OUT_OF_RANGE),
        (sending(FOE, hours=1, riders=5), Why.OUT_OF_RANGE),
        (sending(FOE, delay=-1, riders=5), Why.OUT_OF_RANGE),
        (sending(FOE, origin=FELLOW, riders=5), Why.NOT_YOUR_CASTLE),
        (sending(FOE, origin=Post(PRINCE, True), riders=5), Why.NOT_YOUR_CASTLE),
        (sending(FOE, origin=99, riders=5), Why.NOT_YOUR_CASTLE),
        (sending(99, riders=5), Why.UNKNOWN_PLACE),
        (sending(Post(FOE, True), riders=5), Why.UNKNOWN_PLACE),
        (sending(FOE), Why.NO_TROOPS),
        (sending(FOE, riders=6), Why.NO_TROOPS),
        (sending(FOE, riders=-1, spearmen=9), Why.NO_TROOPS),
        (sending(FOE, dragons=0, spearmen=9), Why.NO_TROOPS),
        (sending(FOE, spearmen=1200), None),
        (sending(FOE, spearmen=1201), Why.HOST_TOO_LARGE),
        (sending(FOE, alliance=5, riders=5), Why.NOT_INVITED),
    ],
)
def test_a_host_that_makes_no_sense_is_refused(realm, command, why):
    supply(realm, spearmen=2000, riders=5, food=10**6)
    assert refusal(realm, command) is why


def test_hosts_do_not_cross_the_wastes():
    realm = make_realm("C#F")
    supply(realm, spearmen=5)
    assert refused(realm, sending(2, spearmen=5)) is Why.NO_ROAD


def test_it_loads_a_tenth_of_its_consumption_for_each_hour_of_marching_and_holding(realm):
    """100 spearmen eat 100 an hour, for 6.6 hours each way and 10 there."""
    command = sending(FELLOW, HOLD, hours=10, spearmen=100)
    supply(realm, spearmen=100, food=2319)
    assert refused(realm, command) is Why.NO_FOOD
    supply(realm, food=2320)
    do(realm, command)
    assert (castle(realm).stock["food"], castle(realm).troops["spearmen"]) == (0, 0)


@pytest.mark.parametrize(("minutes", "food"), [(29, 2088), (30, 0)])
def test_nine_tenths_of_the_food_come_back_before_it_leaves_and_none_after(realm, minutes, food):
    build(realm, farm=0)
    supply(realm, food=0)
    host = hold(realm, FELLOW, hours=10)
    do(realm, Wait(minutes), Recall(host.id), Wait(5))
    assert (castle(realm).stock["food"], castle(realm).troops["spearmen"]) == (food, 100)
    assert realm.hosts == {}


def test_it_marches_holds_and_returns_in_one_slot(realm):
    host = hold(realm, FELLOW, hours=10)
    for _ in range(2):
        hold(realm, FRIEND, hours=72)
    another = ready(realm, FOE, riders=1)
    ends = {Stage.MUSTERING: 510, Stage.MARCHING: 906, Stage.HOLDING: 1506, Stage.RETURNING: 1902}
    for stage, end in ends.items():
        assert host.stage is stage
        until(realm, end - 1)
        assert (host.stage, refusal(realm, another)) == (stage, Why.NO_SLOT)
        do(realm, Wait(1))
    assert (refusal(realm, another), castle(realm).troops["spearmen"]) == (None, 100)
    assert letters(realm)[-1].topic is Topic.CAME_HOME


def test_research_adds_slots(realm):
    teach(realm, "heralds", "marshals")
    for _ in range(6):
        send(realm, FOE, riders=1)
    assert refused(realm, ready(realm, FOE, riders=1)) is Why.NO_SLOT


def test_its_owner_sees_three_times_the_castles_owner_two_and_others_none(realm):
    hold(realm, FRIEND, hours=10)
    lines = (Milestone.ARRIVAL, 1302), (Milestone.END_OF_HOLDING, 1902), (Milestone.RETURN, 2694)
    assert [times(realm, it) for it in (PRINCE, FRIEND, FELLOW)] == [[lines], [lines[:2]], []]
    assert letters(realm, house=FRIEND)[-1].topic is Topic.HELP_COMING
    until(realm, 1302)
    assert [times(realm, it) for it in (PRINCE, FRIEND)] == [[lines[1:]], [lines[1:2]]]
    until(realm, 1902)
    assert [times(realm, it) for it in (PRINCE, FRIEND)] == [[lines[2:]], []]


@pytest.mark.parametrize(
    ("by", "told", "topic"), [(PRINCE, FELLOW, Topic.RECALLED), (FELLOW, PRINCE, Topic.SENT_HOME)]
)
@pytest.mark.parametrize(("minute", "home_at"), [(610, 710), (1000, 1396)])
def test_its_owner_or_the_castles_can_recall_it(realm, by, told, topic, minute, home_at):
    host = hold(realm, FELLOW)
    until(realm, minute)
    assert {refused(realm, Recall(it), COUSIN) for it in (host.id, 99)} == {Why.NOT_YOURS}
    do(realm, Recall(host.id), house=by)
    assert (host.home_at, letters(realm, house=told)[-1].topic) == (home_at, topic)
    assert refused(realm, Recall(host.id)) is Why.DONE_ALREADY


def test_no_one_sends_home_a_host_that_attacks_them(realm):
    assert refused(realm, Recall(send(realm, FRIEND, riders=5).id), FRIEND) is Why.NOT_YOURS


def test_a_host_from_an_outpost_goes_back_to_the_outpost(realm):
    post = outpost(realm, PRINCE)
    host = hold(realm, outpost(realm, FELLOW), origin=post, hours=1)
    until(realm, host.arrives_at)
    assert host.stage is Stage.HOLDING
    until(realm, host.back_at)
    assert (realm.troops_at(post), castle(realm).troops) == ({"spearmen": 100}, {})


def test_a_castle_takes_four_hosts_and_not_a_fifth_until_one_goes(realm):
    first, *_ = (hold(realm, OUTLIER, origin) for origin in (PRINCE, FELLOW, COUSIN, FRIEND))
    fifth = ready(realm, OUTLIER, HOLD, hours=1, riders=1)
    assert refused(realm, fifth) is Why.HOLDING_FULL
    until(realm, 1200)
    assert (realm.counts.holds, refused(realm, fifth)) == (4, Why.HOLDING_FULL)
    assert refusal(realm, ready(realm, outpost(realm, OUTLIER), HOLD, hours=1, riders=1)) is None
    do(realm, Recall(first.id), fifth)


def test_a_host_that_is_no_longer_welcome_loses_its_place(realm):
    late = hold(realm, OUTLIER, FRIEND)
    do(realm, Unfriend(FRIEND))
    for origin in (PRINCE, PRINCE, FELLOW, COUSIN):
        hold(realm, OUTLIER, origin)
    do(realm, Offer(FRIEND, Asking.FRIENDSHIP))
    do(realm, Accept(*realm.pleas), house=FRIEND)
    until(realm, late.arrives_at)
    assert (late.stage, realm.counts.holds) == (Stage.RETURNING, 4)


@pytest.mark.parametrize(
    ("food", "level"), [(15000, 0), (25000, 1), (45000, 2), (85000, 3), (165000, 4)]
)
def test_each_level_of_war_camp_takes_in_so_much_holding_food_and_no_more(realm, food, level):
    """A rider eats 2.5 an hour."""
    hours = next(it for it in (50, 40, 60) if food / 2.5 % it == 0 and food / 2.5 / it < 1200)
    riders = int(food / 2.5 / hours)
    build(realm, FELLOW, war_camp=level)
    for post in (Post(FELLOW), outpost(realm, FELLOW)):
        fits, too_many = (
            ready(realm, post, HOLD, hours=hours, riders=riders + it) for it in (0, 1)
        )
        assert (refusal(realm, fits), refusal(realm, too_many)) == (None, Why.NEEDS_CAMP)
    build(realm, FELLOW, war_camp=level + 1)
    assert refusal(realm, too_many) is None


def test_the_war_camp_follows_its_formula(realm):
    for men in range(1, 1200, 37):
        for hours in (1, 13, 72):
            food = (10 * men + 25 * 7) / 10 * hours
            level = max(math.ceil(math.log2((food - 5000) / 10000)), 0) if food > 5000 else 0
            assert plans.camp_needed(realm, {"spearmen": men, "riders": 7}, hours) == level


@pytest.mark.parametrize(("tower", "hours"), [(0, 4), (1, 6), (3, 10)])
def test_only_its_owner_sees_an_attack_coming_and_sooner_by_the_watchtower(realm, tower, hours):
    build(realm, OUTLIER, watchtower=tower)
    hold(realm, OUTLIER, FELLOW)
    attack = send(realm, OUTLIER, origin=FOE, spearmen=300)
    until(realm, attack.arrives_at - 60 * hours - 1)
    assert [it.whose for it in marches(realm, PRINCE)] == [Whose.GUEST]
    do(realm, Wait(1))
    [seen] = (it for it in marches(realm, PRINCE) if it.whose is Whose.ENEMY)
    assert (seen.hosts[0].men, seen.times) == (300, ((Milestone.ARRIVAL, 1302),))
    until(realm, 1301)
    assert [it.amount for it in letters(realm, Topic.ATTACK_SIGHTED)] == [1302]
    assert minutes_to_next_event(realm, PRINCE) == 1 < minutes_to_next_event(realm, FELLOW)
    assert ([it.whose for it in marches(realm, FELLOW)], letters(realm, house=FELLOW)) == (
        ["own"],
        [],
    )


def test_a_watchful_wait_ends_when_an_attack_is_sighted(realm):
    send(realm, OUTLIER, origin=FOE, spearmen=300)
    do(realm, Wait(1440, watchful=True))
    assert realm.minute == 1080


@pytest.mark.parametrize("is_allied", [False, True])
def test_a_host_from_an_outpost_shows_on_the_scan_once_it_joins_an_alliance(realm, is_allied):
    founder = send(realm, FOE, origin=FELLOW, spearmen=111)
    alliance = ally(realm, founder, COUSIN) * is_allied
    other = send(realm, FOE, origin=outpost(realm, COUSIN), alliance=alliance, spearmen=222)
    until(realm, other.arrives_at - 1)
    seen = [host.men for it in marches(realm, FOE) for host in it.hosts]
    assert (222 in seen) == is_allied
