"""The battles of hosts: guests, castles that fall, raids, great fortresses and wars."""

from statistics import fmean

import pytest

from game.content.realm.level import Square
from game.rules.realm.castles import training
from game.rules.realm.castles.commands import Research, Train, Upgrade
from game.rules.realm.castles.dealings import Deposit
from game.rules.realm.castles.holding import change_hands
from game.rules.realm.commands import Wait
from game.rules.realm.hosts import companies
from game.rules.realm.hosts.commands import AskForHelp, Recall
from game.rules.realm.hosts.model import MarchPurpose, Post, Stage
from game.rules.realm.houses.model import Achievement, Honours
from game.rules.realm.letters import Topic
from game.rules.realm.queries.forecasts import defenders, forecast
from game.rules.realm.queries.marches import Whose, marches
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
    hold,
    letters,
    marchland,
    next_dawn,
    outpost,
    put,
    refused,
    send,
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


def report(realm, house=PRINCE):
    return letters(realm, Topic.BATTLE, house)[-1].battle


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


@pytest.mark.parametrize("errand", [RAID, MarchPurpose.ATTACK])
def test_those_who_are_beaten_take_nothing(realm, errand):
    until(realm, send(realm, FOE, errand, riders=50).arrives_at)
    assert (report(realm).loot, castle(realm, FOE).stock["wood"]) == (0, 120)
    assert realm.houses[PRINCE].honours.achievements == []


@pytest.mark.parametrize("errand", [RAID, MarchPurpose.ATTACK])
def test_an_attack_razes_an_outpost_and_a_raid_does_not(realm, errand):
    until(realm, send(realm, outpost(realm, FRIEND, spearmen=5), errand, riders=500).arrives_at)
    assert (castle(realm, FRIEND).outpost is None) == (errand is MarchPurpose.ATTACK)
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
        host = send(realm, FRIEND, MarchPurpose(errand), origin=OUTLIER, riders=men)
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
