"""Joint attacks, and how computer houses take part in them and in joint defence."""

import pytest

from game.rules.realm.castles.holding import change_hands
from game.rules.realm.commands import Wait
from game.rules.realm.hosts import alliances
from game.rules.realm.hosts.commands import AskForHelp, FormAlliance, Invite, Recall
from game.rules.realm.hosts.model import MarchPurpose, Post, Stage
from game.rules.realm.houses.commands import LeaveFellowship, Unfriend
from game.rules.realm.houses.model import Achievement, Honours
from game.rules.realm.letters import Topic
from game.rules.realm.queries.marches import Milestone, Whose, marches
from game.rules.realm.refusals import Why
from tests.realm_worlds import (
    ASLEEP,
    COUSIN,
    FELLOW,
    FOE,
    FRIEND,
    GREAT,
    OUTLIER,
    PRINCE,
    QUEEN,
    QUIET,
    STRANGER,
    UNHELD,
    ally,
    build,
    castle,
    do,
    letters,
    marchland,
    next_dawn,
    put,
    ready,
    refusal,
    refused,
    send,
    supply,
    teach,
    until,
)
from tools.measure_realm import unbalanced


@pytest.fixture
def realm():
    """People play every house but the Queen's. It is minute 480."""
    realm = marchland(players=6)
    yield realm
    assert [*unbalanced(realm)] == []


@pytest.fixture
def founder(realm):
    """It leaves at 510, and will be there at 1500."""
    host = send(realm, FOE, spearmen=1000)
    ally(realm, host, FELLOW, COUSIN, FRIEND)
    return host


def join(realm, founder, origin, **troops):
    return send(realm, FOE, origin=origin, alliance=founder.id, **troops or {"riders": 500})


def bar(realm, founder, origin, **more):
    command = ready(realm, FOE, origin=origin, alliance=founder.id, **more or {"riders": 1})
    return refusal(realm, command, realm.strongholds[origin].house)


def test_only_its_owner_makes_an_alliance_of_an_attack_that_is_on_its_way(realm):
    attack, guest = (
        send(realm, FOE, riders=5),
        send(realm, FELLOW, MarchPurpose.HOLD, hours=1, riders=5),
    )
    assert refused(realm, FormAlliance(attack.id, "Ours"), FELLOW) is Why.NOT_YOURS
    assert refused(realm, Invite(attack.id, FELLOW)) is Why.NOT_YOURS
    for host, name in [(guest, "Ours"), (attack, "n" * 33), (attack, "two\nlines")]:
        assert refused(realm, FormAlliance(host.id, name)) is Why.OUT_OF_RANGE
    do(realm, Wait(100), FormAlliance(attack.id, "n" * 32))
    assert refused(realm, FormAlliance(attack.id, "Again")) is Why.DONE_ALREADY
    do(realm, Recall(attack.id))
    assert refused(realm, FormAlliance(attack.id, "Late")) is Why.OUT_OF_RANGE


def test_only_the_invited_and_the_owner_can_join_and_they_are_told_its_name(realm):
    founder = send(realm, FOE, spearmen=1000)
    ally(realm, founder, FELLOW, name="Spring")
    assert [bar(realm, founder, it) for it in (OUTLIER, FELLOW, COUSIN)] == [
        *[None, None, Why.NOT_INVITED]
    ]
    [letter] = letters(realm, Topic.INVITED, FELLOW)
    assert (letter.house, letter.subject, letter.amount) == (PRINCE, "Spring", 1500)
    assert [alliances.open_to(realm, it) for it in (FELLOW, COUSIN)] == [[founder.id], []]
    assert [it.whose for house in (FELLOW, COUSIN) for it in marches(realm, house)] == [
        Whose.ALLIED
    ]
    assert {refused(realm, Invite(founder.id, it)) for it in (STRANGER, 1, 99)} == {
        Why.NOT_A_FRIEND
    }
    assert refused(realm, Invite(founder.id, COUSIN), FELLOW) is Why.NOT_YOURS


def test_a_host_that_joins_has_the_alliances_target_and_errand(realm, founder):
    for target, errand in [(UNHELD, MarchPurpose.ATTACK), (FOE, MarchPurpose.RAID)]:
        command = ready(realm, target, errand, alliance=founder.id, riders=1)
        assert refused(realm, command) is Why.OUT_OF_RANGE


@pytest.mark.parametrize(
    "origins", [(3, 3, 3, 4), (2, 3, 4, 4), (3, 1, 2, 2), (2, 4, 1, 1)], ids=str
)
def test_fellows_fill_five_places_in_any_shares_and_a_sixth_host_cannot_join(
    realm, founder, origins
):
    teach(realm, "marshals")
    for origin in origins:
        join(realm, founder, origin)
    assert {bar(realm, founder, it) for it in (PRINCE, COUSIN, FRIEND)} == {Why.ALLIANCE_FULL}
    until(realm, 1500)
    assert Achievement.WARLORD in realm.houses[PRINCE].honours.achievements


def test_a_house_alone_fields_two(realm, founder):
    join(realm, founder, OUTLIER)
    assert (bar(realm, founder, PRINCE), bar(realm, founder, FELLOW)) == (Why.ALONE, None)


def test_a_friend_joins_only_in_the_first_place_and_that_closes_it(realm, founder):
    first = join(realm, founder, FELLOW)
    assert bar(realm, founder, FRIEND) is Why.FRIEND_TOO_LATE
    do(realm, Recall(first.id), house=FELLOW)
    join(realm, founder, FRIEND)
    assert {bar(realm, founder, it) for it in (PRINCE, FELLOW, FRIEND)} == {Why.ALLIANCE_FULL}


def test_it_shows_as_one_block_that_arrives_with_its_slowest(realm, founder):
    join(realm, founder, FELLOW)
    assert founder.arrives_at == 1500
    join(realm, founder, OUTLIER, sappers=5, delay=1)
    for house, minute in [(PRINCE, 480), (FELLOW, 480), (COUSIN, 480), (FOE, 1400)]:
        until(realm, minute)
        [block] = marches(realm, house)
        assert (len(block.hosts), block.times) == (3, ((Milestone.ARRIVAL, 510 + 60 + 968),))
    assert len(letters(realm, Topic.ATTACK_SIGHTED, FOE)) == 1


@pytest.mark.parametrize(("minute", "why"), [(1200, None), (1201, Why.TOO_SLOW)])
def test_a_host_may_delay_it_by_a_fifth_of_the_time_left_and_no_more(realm, founder, minute, why):
    """300 minutes are left, and these riders need 30 and 330."""
    until(realm, minute)
    assert bar(realm, founder, FELLOW, riders=1) is why


def test_it_costs_each_host_its_own_march_and_nothing_more(realm, founder):
    """The riders eat for 5.5 hours each way, though they take 16.5 to get there."""
    supply(realm, FELLOW, food=0)
    host = join(realm, founder, FELLOW, riders=100)
    assert (founder.load, host.load) == ({"food": 33000}, {"food": 2750})
    assert (castle(realm, FELLOW).stock["food"], realm.houses[FELLOW].gold) == (0, 300)
    until(realm, 1500)
    assert realm.flows["marching"] == {"food": -35750}


def test_when_one_leaves_the_rest_are_told_and_march_on_no_faster(realm, founder):
    join(realm, founder, COUSIN)
    slowest = join(realm, founder, FELLOW, spearmen=70, delay=8)
    until(realm, 1000)
    do(realm, Recall(slowest.id), house=FELLOW)
    for house in (PRINCE, COUSIN):
        [block], letter = marches(realm, house), letters(realm, house=house)[-1]
        assert (len(block.hosts), block.times[0][1]) == (2, 510 + 480 + 594)
        assert (letter.topic, letter.house, letter.amount) == (Topic.LEFT, FELLOW, 70)
    until(realm, 1584)
    assert (realm.counts.joint_attacks, castle(realm, FELLOW).troops) == (1, {"spearmen": 70})


@pytest.mark.parametrize("minute", [490, 1005])
def test_when_the_founding_host_leaves_all_return(realm, founder, minute):
    join(realm, founder, FELLOW)
    join(realm, founder, COUSIN, riders=200, delay=12)
    until(realm, minute)
    do(realm, Recall(founder.id))
    assert (realm.alliances, realm.pleas) == ({}, {})
    assert letters(realm, house=FELLOW)[-1].topic is Topic.DISBANDED
    # Half way there, each has half its own march to go back.
    assert [it.home_at for it in realm.hosts.values()] == ([1500, 1170] if minute > 510 else [])
    until(realm, 1500)
    troops = [sum(castle(realm, it).troops.values()) for it in (PRINCE, FELLOW, COUSIN)]
    assert (troops, realm.counts.battles) == ([1000, 500, 200], 0)


@pytest.mark.parametrize("way", ["leaves", "is unfriended", "turns traitor"])
def test_a_house_that_falls_out_with_the_leader_is_out_of_the_alliance(realm, founder, way):
    house = FRIEND if way == "is unfriended" else FELLOW
    host = join(realm, founder, house)
    until(realm, 600)
    if way == "turns traitor":
        realm.houses[house].fellowship = QUEEN
        do(realm, Wait(60))
    else:
        do(realm, LeaveFellowship() if house == FELLOW else Unfriend(PRINCE), house=house)
    assert (host.stage, letters(realm, Topic.LEFT)[-1].house) == (Stage.RETURNING, house)
    assert [it.alliance for it in marches(realm, house)] == [0]


def test_all_turn_back_if_a_fellow_has_taken_the_place_meanwhile(realm, founder):
    host = join(realm, founder, FELLOW)
    change_hands(realm, realm.strongholds[FOE], COUSIN, by_force=True)
    assert bar(realm, founder, OUTLIER) is Why.A_FELLOW
    until(realm, 1500)
    assert (founder.stage, host.stage) == (Stage.RETURNING,) * 2
    assert (realm.alliances, realm.pleas, realm.counts.battles) == ({}, {}, 0)


def test_each_fights_apart_with_its_own_research_and_all_gains_are_the_leaders(realm, founder):
    teach(realm, "tempered_steel", house=FRIEND)
    host = join(realm, founder, FRIEND, riders=1200)
    until(realm, 1500)
    [battle] = (it.battle for it in letters(realm, Topic.BATTLE, FRIEND))
    assert battle == letters(realm, Topic.BATTLE)[0].battle
    assert [(it.house, it.constant) for it in battle.fighters[:2]] == [(1, 220), (FRIEND, 270)]
    assert (founder.home_at, host.home_at) == (1500 + 990, 1500 + 110)
    assert (realm.strongholds[FOE].house, sum(founder.load.values())) == (PRINCE, 180)
    assert not any(host.load.values())
    won = Honours(1100, 0, 1, 180, [Achievement.VICTOR, Achievement.CONQUEROR])
    assert realm.houses[PRINCE].honours == realm.states[PRINCE].honours == won
    assert realm.houses[FRIEND].honours == realm.states[FRIEND].honours == Honours()


def test_the_loot_is_the_leaders_though_none_of_his_men_live(realm):
    founder = send(realm, FOE, spearmen=1)
    ally(realm, founder, FELLOW)
    for _ in range(3):
        join(realm, founder, FELLOW, riders=1200)
    next_dawn(realm, 2)
    assert (founder.men, castle(realm).stock["wood"], realm.hosts) == (0, 180, {})


@pytest.fixture
def alone():
    """The Prince's is the only player's house, and his fellow has troops."""
    realm = marchland()
    supply(realm, FELLOW, spearmen=1000, food=10**5)
    return realm


def answer(realm):
    return letters(realm, Topic.DECLINED)[-1].why


def test_a_computer_fellow_joins_with_a_little_more_than_the_leader_brings(alone):
    ally(alone, send(alone, FOE, spearmen=400), FELLOW)
    assert [(it.house, it.men) for it in alone.hosts.values()] == [(PRINCE, 400), (FELLOW, 500)]
    assert (letters(alone)[-1].topic, alone.pleas) == (Topic.JOINED, {})


@pytest.mark.parametrize(
    ("troops", "stock", "why"),
    [
        ({"spearmen": 100}, {}, Why.TOKEN_HOST),
        ({"spearmen": 400}, {"spearmen": 149}, Why.NO_TROOPS),
        ({"spearmen": 400}, {"food": 100}, Why.NO_FOOD),
    ],
)
def test_a_computer_fellow_says_why_it_will_not_join(alone, troops, stock, why):
    supply(alone, FELLOW, **stock)
    ally(alone, send(alone, FOE, **troops), FELLOW)
    assert (answer(alone), len(alone.hosts)) == (why, 1)


def test_a_computer_fellow_that_could_not_be_there_in_time_says_so(alone):
    founder = send(alone, FOE, spearmen=400)
    until(alone, 1400)
    ally(alone, founder, FELLOW)
    assert answer(alone) is Why.TOO_SLOW


def test_a_computer_fellow_holds_at_a_castle_only_if_it_is_threatened(alone):
    build(alone, OUTLIER, watchtower=5)
    do(alone, AskForHelp(Post(OUTLIER), FELLOW))
    assert answer(alone) is Why.NO_THREAT
    attack = send(alone, OUTLIER, origin=FOE, spearmen=1200)
    do(alone, Wait(60), AskForHelp(Post(OUTLIER), FELLOW))
    [guest] = alone.hosts_of(FELLOW)
    assert (guest.men, guest.arrives_at < attack.arrives_at < guest.holds_until) == (700, True)


def test_a_computer_fellow_holds_against_the_queens_lords_too(alone):
    put(alone, FOE, 2, 3)
    do(alone, AskForHelp(Post(OUTLIER), FELLOW))
    assert [it.errand for it in alone.hosts_of(FELLOW)] == [MarchPurpose.HOLD]


@pytest.mark.parametrize(("troops", "could_come"), [("riders", True), ("spearmen", False)])
def test_a_computer_house_under_attack_asks_its_allies_and_a_player_who_could_come(
    alone, troops, could_come
):
    build(alone, COUSIN, watchtower=5)
    supply(alone, **{troops: 200})
    alone.strongholds[COUSIN].garrison = 300
    attack = send(alone, COUSIN, origin=FOE, spearmen=1200)
    do(alone, Wait(120, watchful=True))
    pleas = [(it.house, it.amount) for it in letters(alone, Topic.HELP_ASKED)]
    assert pleas == [(COUSIN, attack.arrives_at)] * could_come
    assert [it.target for it in alone.hosts_of(FELLOW)] == [Post(COUSIN)]


def test_computer_houses_attack_together_unbidden_and_invite_the_player():
    realm = marchland(changes=(*QUIET, ASLEEP, "difficulties: {normal: {hosts_day: 1}}"))
    for number in (FELLOW, COUSIN):
        supply(realm, number, spearmen=700, food=10**5)
    supply(realm, OUTLIER, riders=200)
    do(realm, Wait(480, watchful=True))
    [block] = marches(realm, PRINCE)
    assert ({it.house for it in block.hosts}, block.whose) == ({FELLOW, COUSIN}, Whose.ALLIED)
    assert letters(realm)[-1].topic is Topic.INVITED
    next_dawn(realm, 2)
    assert realm.counts.joint_attacks >= 1
    assert realm.strongholds[GREAT].house == FOE


def test_a_house_that_has_taken_no_side_raids_one_that_has_wronged_it():
    realm = marchland(changes=(*QUIET, ASLEEP, "difficulties: {normal: {hosts_day: 1}}"))
    realm.houses[STRANGER].goodwill[PRINCE] = -10
    realm.strongholds[UNHELD].house = FRIEND
    supply(realm, STRANGER, riders=900, food=10**5)
    do(realm, Wait(480))
    [raid] = realm.hosts_of(STRANGER)
    assert (raid.errand, realm.strongholds[raid.target.stronghold].house) == (
        MarchPurpose.RAID,
        PRINCE,
    )


def test_a_computer_friend_does_not_invite_a_player_who_has_no_place_or_no_troops():
    for riders, second_host in ((0, 0), (200, 700)):
        realm = marchland(changes=(*QUIET, ASLEEP, "difficulties: {normal: {hosts_day: 1}}"))
        for fellow in (FELLOW, COUSIN):
            realm.houses[fellow].secluded_since = 0
        supply(realm, FRIEND, spearmen=1200 + second_host, food=10**6)
        supply(realm, OUTLIER, riders=riders)
        do(realm, Wait(480))
        assert realm.last_id
        assert letters(realm, Topic.INVITED) == []


def test_the_clock_stops_for_a_players_battle_and_fellows_hear_of_a_lost_castle():
    realm = marchland(players=2)
    realm.strongholds[OUTLIER].garrison = 100
    attack = send(realm, OUTLIER, origin=FOE, riders=1200)
    until(realm, attack.arrives_at - 1)
    do(realm, Wait(600, watchful=True))
    assert realm.minute == attack.arrives_at
    assert [it.house for it in letters(realm, Topic.FELLOW_STORMED, FELLOW)] == [PRINCE]
