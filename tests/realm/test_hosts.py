"""Hosts that hold, attack and raid, and what is seen of them."""

import math
from statistics import fmean

import pytest

from game.content.realm.level import Square
from game.rules.realm.castles import training
from game.rules.realm.castles.commands import RaiseOutpost, Research, Station, Train, Upgrade
from game.rules.realm.castles.dealings import Deposit
from game.rules.realm.castles.holding import change_hands
from game.rules.realm.clock import minutes_to_next_event
from game.rules.realm.commands import Wait
from game.rules.realm.hosts import companies, plans
from game.rules.realm.hosts.commands import AskForHelp, Recall
from game.rules.realm.hosts.model import Errand, Post, Stage
from game.rules.realm.houses.commands import Accept, Offer, Unfriend
from game.rules.realm.houses.model import Achievement, Asking, Honours
from game.rules.realm.letters import Topic
from game.rules.realm.queries.forecasts import defenders, forecast
from game.rules.realm.queries.marches import Milestone, Whose, marches
from game.rules.realm.refusals import Why
from game.rules.realm.state import Verdict
from tests.realm_worlds import (
    COUSIN,
    FELLOW,
    FOE,
    FRIEND,
    GREAT,
    OUTLIER,
    PRINCE,
    STRANGER,
    UNHELD,
    ally,
    build,
    castle,
    do,
    letters,
    make_realm,
    marchland,
    next_dawn,
    put,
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

HOLD, RAID = Errand.HOLD, Errand.RAID


@pytest.fixture
def realm():
    """People play every house but the Queen's. It is minute 480."""
    realm = marchland(players=6)
    yield realm
    assert [*unbalanced(realm)] == []


def outpost(realm, number, **troops):
    supply(realm, number, wood=400, stone=200, ore=100, **troops)
    stations = (Station(number, *it) for it in troops.items())
    do(realm, RaiseOutpost(number), *stations, house=realm.strongholds[number].house)
    return Post(number, outpost=True)


def hold(realm, target, origin=PRINCE, hours=20, men=100):
    return send(realm, target, HOLD, origin=origin, hours=hours, spearmen=men)


def report(realm, house=PRINCE):
    return letters(realm, Topic.BATTLE, house)[-1].battle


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


def test_guests_fight_and_get_the_report_but_all_honours_are_the_owners(realm):
    guest = hold(realm, OUTLIER, FRIEND, men=500)
    until(realm, send(realm, OUTLIER, RAID, origin=FOE, spearmen=60).arrives_at)
    battle = report(realm)
    assert battle == report(realm, FRIEND) == report(realm, FOE)
    assert letters(realm, Topic.BATTLE, FELLOW) == []
    assert next(it for it in battle.fighters if it.house == FRIEND).men == guest.men
    assert realm.houses[PRINCE].honours == Honours(60, 1, 1, 0, [Achievement.BULWARK])
    assert (realm.houses[FRIEND].honours, guest.stage) == (Honours(), Stage.HOLDING)


def test_guests_stand_against_lords_by_night_and_the_honours_are_still_the_owners(realm):
    guest = hold(realm, OUTLIER, FELLOW, men=500)
    put(realm, FOE, 2, 1)
    next_dawn(realm)
    battle = report(realm, FELLOW)
    assert realm.houses[PRINCE].honours.points == 1000 - realm.lords[FOE].men > 0
    assert next(it for it in battle.fighters if it.is_a_host).slain > 0
    assert (realm.houses[FELLOW].honours, guest.men < 500) == (Honours(), True)


def test_a_house_that_attacks_where_its_own_host_holds_fights_that_host(realm):
    guest = hold(realm, FRIEND, hours=10, men=600)
    until(realm, send(realm, FRIEND, delay=1, spearmen=900).arrives_at)
    ours, theirs = (it for it in report(realm).fighters if it.house == PRINCE)
    assert (ours.side, theirs.side, theirs.slain > 0) == (PRINCE, FRIEND, True)
    assert (guest.men, guest.stage) == (600 - theirs.lost, Stage.RETURNING)
    assert realm.houses[PRINCE].friends == []


def test_a_castle_that_falls_goes_with_its_stores_and_bank_but_not_its_troops_or_studies(realm):
    realm.strongholds[FOE].garrison = 50
    outpost(realm, FOE, spearmen=5)
    supply(realm, FOE, wood=1000, stone=1000, ore=1000)
    host = send(realm, FOE, riders=1000)
    until(realm, host.arrives_at - 1)
    orders = Research(FOE, "barracks_2"), Train(FOE, "spearmen", 9), Deposit(FOE, 200)
    do(realm, *orders, *(Upgrade(FOE, it) for it in [*castle(realm).levels][:2]), house=FOE)
    do(realm, Wait(1))
    taken = castle(realm, FOE)
    assert (realm.strongholds[FOE].house, realm.strongholds[FOE].garrison) == (PRINCE, 400)
    assert (taken.bank, taken.batches, taken.queue, taken.outpost) == ({"gold": 200}, [], [], None)
    assert (realm.houses[FOE].study, taken.has_a_steward) == (None, True)
    assert host.load["wood"] == (1000 - 60 - 45 - 30) // 2


def test_when_a_castle_falls_its_guests_go_home_and_those_on_the_way_turn_back(realm):
    realm.strongholds[FRIEND].garrison = 0
    within = hold(realm, outpost(realm, FRIEND), men=50)
    coming = send(realm, FRIEND, HOLD, hours=5, delay=20, spearmen=70)
    until(realm, send(realm, FRIEND, origin=FOE, delay=15, riders=1200).arrives_at)
    assert (realm.strongholds[FRIEND].house, within.stage) == (FOE, Stage.RETURNING)
    assert marches(realm, FOE)[0].whose is Whose.OWN == marches(realm, FOE)[-1].whose
    assert refused(realm, Recall(coming.id), FOE) is Why.NOT_YOURS
    until(realm, coming.arrives_at)
    assert (coming.stage, realm.counts.battles) == (Stage.RETURNING, 1)
    until(realm, coming.home_at)
    assert (castle(realm).troops, len(letters(realm, Topic.TURNED_BACK))) == ({"spearmen": 120}, 2)


def test_guests_inside_a_castle_that_falls_are_routed_or_slain(realm):
    realm.strongholds[OUTLIER].garrison = 0
    guest = hold(realm, OUTLIER, FELLOW)
    until(realm, send(realm, OUTLIER, origin=FOE, riders=1200).arrives_at)
    assert (report(realm, FELLOW).captured, guest.men < 50) == (True, True)
    assert guest.id not in realm.hosts or guest.stage is Stage.RETURNING


@pytest.mark.parametrize(
    ("holder", "battles"), [(PRINCE, 0), (FELLOW, 0), (FRIEND, 0), (STRANGER, 1), (0, 1)]
)
@pytest.mark.parametrize("minute", [490, 700])
def test_an_attack_is_called_off_if_a_fellow_or_friend_has_the_place_first(
    realm, holder, battles, minute
):
    host = send(realm, FOE, riders=1000)
    until(realm, minute)
    change_hands(realm, realm.strongholds[FOE], holder, by_force=True)
    until(realm, host.arrives_at)
    assert (realm.counts.battles, host.stage) == (battles, Stage.RETURNING)


def test_the_new_owner_of_a_castle_is_warned_of_an_attack_that_the_old_one_had_seen(realm):
    host = send(realm, STRANGER, origin=FOE, spearmen=100)
    until(realm, 600)
    change_hands(realm, realm.strongholds[STRANGER], PRINCE, by_force=True)
    do(realm, Wait(60))
    assert [it.amount for it in letters(realm, Topic.ATTACK_SIGHTED)] == [host.arrives_at]


@pytest.mark.parametrize("minute", [490, 600, 950, 1100])
@pytest.mark.parametrize("is_recalled", [False, True])
def test_a_host_whose_home_falls_at_any_stage_ends_in_its_houses_nearest_castle(
    realm, minute, is_recalled
):
    host = hold(realm, COUSIN, OUTLIER, hours=2)
    until(realm, minute)
    change_hands(realm, realm.strongholds[OUTLIER], FOE, by_force=True)
    assert training.beds_taken(realm, realm.strongholds[OUTLIER]) == 0
    do(realm, *[Recall(host.id)] * (is_recalled and host.stage is not Stage.RETURNING))
    while realm.hosts:
        assert all(0 < it.hosts[0].at[0] < 7 for it in marches(realm, PRINCE))
        do(realm, Wait(45))
    assert (castle(realm).troops, castle(realm, OUTLIER).troops["spearmen"]) == (
        {"spearmen": 100},
        0,
    )


def test_a_host_whose_house_has_no_castle_left_scatters(realm):
    host = hold(realm, COUSIN, FELLOW, hours=1)
    change_hands(realm, realm.strongholds[FELLOW], FOE, by_force=True)
    until(realm, host.back_at)
    assert (realm.hosts, letters(realm, house=FELLOW)[-1].topic) == ({}, Topic.SCATTERED)


def test_a_plea_for_help_falls_with_the_castle(realm):
    do(realm, AskForHelp(Post(OUTLIER), FELLOW))
    assert refused(realm, AskForHelp(Post(OUTLIER), FELLOW)) is Why.BUSY
    assert refused(realm, AskForHelp(Post(OUTLIER), STRANGER)) is Why.NOT_A_FRIEND
    change_hands(realm, realm.strongholds[OUTLIER], FOE, by_force=True)
    do(realm, Wait(60))
    assert realm.pleas == {}


@pytest.mark.parametrize(("wood", "is_limited_by_men"), [(100, False), (10**6, True)])
def test_raiders_bring_home_what_they_can_carry_up_to_half_the_stores(
    realm, wood, is_limited_by_men
):
    build(realm, UNHELD, lumber_mill=0)
    host = send(realm, UNHELD, RAID, riders=100)
    until(realm, host.arrives_at - 1)
    realm.strongholds[UNHELD].garrison = 0
    supply(realm, UNHELD, wood=wood, stone=0, ore=0)
    until(realm, host.arrives_at)
    loot = 1600 if is_limited_by_men else 50
    assert (castle(realm, UNHELD).stock["wood"], realm.strongholds[UNHELD].house) == (
        wood - loot,
        0,
    )
    until(realm, host.home_at)
    assert (castle(realm).stock["wood"], letters(realm)[-1].amount) == (120 + loot, loot)
    assert realm.houses[PRINCE].honours.raiding == 1


@pytest.mark.parametrize("errand", [RAID, Errand.ATTACK])
def test_those_who_are_beaten_take_nothing(realm, errand):
    until(realm, send(realm, FOE, errand, riders=50).arrives_at)
    assert (report(realm).loot, castle(realm, FOE).stock["wood"]) == (0, 120)
    assert realm.houses[PRINCE].honours.achievements == []


@pytest.mark.parametrize("errand", [RAID, Errand.ATTACK])
def test_an_attack_razes_an_outpost_and_a_raid_does_not(realm, errand):
    until(realm, send(realm, outpost(realm, FRIEND, spearmen=5), errand, riders=500).arrives_at)
    assert (castle(realm, FRIEND).outpost is None) == (errand is Errand.ATTACK)
    assert (realm.strongholds[FRIEND].house, report(realm).at) == (FRIEND, Square(8, 0))


@pytest.mark.parametrize(("walls", "sappers", "cover"), [(1, 0, 50), (11, 0, 60), (11, 400, 30)])
def test_fortifications_shelter_the_defenders_and_sappers_breach_them(realm, walls, sappers, cover):
    build(realm, FOE, fortifications=walls)
    until(realm, send(realm, FOE, riders=100, sappers=sappers).arrives_at)
    assert report(realm).fighters[-1].cover == cover


@pytest.mark.parametrize(
    ("men", "errand"), [(1000, RAID), (700, "attack"), (880, "attack"), (1200, "attack")]
)
def test_a_forecast_agrees_with_real_attacks(men, errand):
    taken, lost = [], []
    for seed in range(20):
        realm = marchland(seed=seed)
        host = send(realm, FRIEND, Errand(errand), origin=OUTLIER, riders=men)
        ours = [companies.attacker(realm, PRINCE, host.people, host.troops, host.march)]
        theirs = defenders(realm, realm.knowledge[PRINCE].strongholds[FRIEND])
        until(realm, host.arrives_at)
        taken.append(report(realm).captured or report(realm).loot > 0)
        lost.append(men - host.men)
    foreseen = forecast(realm, ours, theirs, 0, is_a_raid=errand is RAID)
    assert foreseen.success == pytest.approx(fmean(taken), abs=0.25)
    assert foreseen.own_losses == pytest.approx(fmean(lost), rel=0.15)


def storm_the_great_fortress(seed, hosts, research=()):
    """No troops, no lord and no Fortifications stand in the way: only its garrison."""
    realm = marchland(players=6, seed=seed, war_days=5)
    teach(realm, *research)
    founder = send(realm, GREAT, origin=PRINCE, **hosts[0])
    ally(realm, founder, FELLOW, COUSIN)
    for origin, troops in zip((FELLOW, COUSIN) * 2, hosts[1:], strict=False):
        send(realm, GREAT, origin=origin, alliance=founder.id, **troops)
    founder.march = 1  # So that it comes there fresh.
    for host in realm.hosts.values():
        host.leaves_at, host.arrives_at = realm.minute + 1, realm.minute + 2
    do(realm, Wait(2))
    return realm


@pytest.mark.parametrize("sappers", [0, 200, 400])
def test_the_best_single_host_cannot_take_a_great_fortress_nor_wear_it_down(sappers):
    best = [{"riders": 1200 - sappers, "sappers": sappers}]
    for seed in range(15):
        realm = storm_the_great_fortress(
            seed, best, ["tempered_steel", "plate_armour", "star_iron"]
        )
        assert (realm.strongholds[GREAT].house, realm.ending) == (FOE, None)
        assert realm.strongholds[GREAT].garrison == realm.full_garrison(realm.strongholds[GREAT])


def test_four_plain_hosts_together_take_a_great_fortress_and_win_the_war():
    for seed in range(5):
        realm = storm_the_great_fortress(seed, [{"spearmen": 1000, "sappers": 150}] * 4)
        assert (realm.strongholds[GREAT].house, realm.ending.verdict) == (PRINCE, Verdict.CONQUEST)
        assert Achievement.GIANT_SLAYER in realm.houses[PRINCE].honours.achievements


def test_a_war_is_lost_at_the_dawn_after_its_last_day():
    realm = marchland(war_days=2)
    do(realm, Wait(1440), Wait(1439))
    assert realm.ending is None
    do(realm, Wait(60))
    assert (realm.ending.verdict, realm.minute) == (Verdict.DEFEAT, 480 + 2880)


def test_a_war_is_not_won_by_the_queens_death_and_the_home_gate():
    realm = marchland(war_days=9)
    realm.lords[2].alive = False
    put(realm, PRINCE, 0, 8)
    do(realm, Wait(481))
    assert realm.ending is None
