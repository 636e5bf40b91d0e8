"""Friends, fellowships, seclusion, and the state's treasury."""

import pytest

from game.rules.realm.castles.dealings import Deposit, EndMission
from game.rules.realm.combat.casualties import slay
from game.rules.realm.commands import Approach, Attack, Face, Wait
from game.rules.realm.hosts.commands import AskForHelp
from game.rules.realm.hosts.model import MarchPurpose, Post, Stage
from game.rules.realm.houses import states
from game.rules.realm.houses.commands import (
    Accept,
    Decline,
    Gift,
    LeaveFellowship,
    Offer,
    RaiseStateBuilding,
    Seclude,
    SetPolicy,
    Unfriend,
)
from game.rules.realm.houses.model import Asking
from game.rules.realm.letters import Topic
from game.rules.realm.refusals import Why
from tests.realm_worlds import (
    COUSIN,
    FELLOW,
    FOE,
    FRIEND,
    NORTH,
    OUTLIER,
    PRINCE,
    QUEEN,
    STRANGER,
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
    until,
)

BEFRIEND = Offer(STRANGER, Asking.FRIENDSHIP)


@pytest.fixture
def realm():
    return marchland()


@pytest.fixture
def table():
    """People play every house but the Queen's."""
    return marchland(players=6)


def test_each_castle_of_a_region_brings_its_state_goods_by_its_producers_and_loses_none(realm):
    build(realm, lumber_mill=10)
    build(realm, FELLOW, quarry=4, mine=2)
    supply(realm, wood=0)
    do(realm, Wait(60))
    assert realm.states[PRINCE].treasury == {"wood": 55, "stone": 22, "ore": 17, "gold": 5}
    assert castle(realm).stock["wood"] == 45


def test_a_free_castle_counts_as_level_5_throughout_and_no_tenth_of_a_gold_is_lost(realm):
    """Three castles of level 15, one of them a stranger's, and a free one of 17 × 5."""
    build(realm, STRANGER, bank=2)
    realm.houses[FOE].fellowship = PRINCE
    realm.strongholds[PRINCE].house = 0
    do(realm, Wait(600))
    assert realm.states[PRINCE].treasury == {"wood": 300, "stone": 300, "ore": 300, "gold": 131}


def test_a_region_goes_with_its_city(realm):
    assert (states.regions_of(realm, PRINCE), states.regions_of(realm, QUEEN)) == ([0], [1])
    realm.strongholds[FOE].garrison = 10
    until(realm, send(realm, FOE, riders=1000).arrives_at)
    assert (states.regions_of(realm, PRINCE), states.regions_of(realm, QUEEN)) == ([0, 1], [])


def test_each_dawn_dues_are_taken_and_wages_shared_equally(realm):
    supply(realm, gold=1000)
    do(realm, SetPolicy(wages=50, dues=10))
    next_dawn(realm)
    # The treasury has 23 hours of 4.5, and dues of 100, 30 and 30. The dawn's own hour comes after.
    assert [realm.houses[it].gold for it in (PRINCE, FELLOW, COUSIN)] == [943, 313, 313]
    assert realm.states[PRINCE].treasury["gold"] == 263 - 3 * 43 + 5


def test_only_a_states_head_sets_its_policy_and_within_bounds(table):
    assert refusal(table, SetPolicy(100, 30)) is None
    for wages, dues in [(101, 0), (-1, 0), (0, 31), (0, -1)]:
        assert refused(table, SetPolicy(wages, dues)) is Why.OUT_OF_RANGE
    for command in (SetPolicy(0, 0), RaiseStateBuilding(0, "foundry")):
        assert refused(table, command, FELLOW) is Why.NOT_THE_HEAD


def test_a_state_builds_in_its_own_regions_out_of_its_treasury(realm):
    treasury, command = realm.states[PRINCE].treasury, RaiseStateBuilding(0, "foundry")
    treasury.update(wood=4000, stone=4000, ore=3999, gold=199)
    assert refused(realm, command) is Why.NO_GOLD
    treasury["gold"] = 200
    assert refused(realm, command) is Why.NO_GOODS
    treasury["ore"] = 4000
    for region in (1, 2, -1):
        assert refused(realm, RaiseStateBuilding(region, "foundry")) is Why.NOT_YOUR_REGION
    do(realm, command)
    assert (sum(treasury.values()), realm.state_buildings) == (0, [{"foundry": 1}, {}])
    realm.state_buildings[0]["foundry"] = 10
    assert refused(realm, command) is Why.TOP_LEVEL


def test_friendship_needs_the_consent_of_both(table):
    do(table, BEFRIEND)
    [plea] = table.pleas
    assert letters(table, house=STRANGER)[-1].topic is Topic.FRIENDSHIP_OFFERED
    assert (refused(table, BEFRIEND), refused(table, Accept(plea))) == (Why.BUSY, Why.NOT_INVITED)
    do(table, Decline(plea), house=STRANGER)
    assert (table.houses[STRANGER].friends, letters(table)[-1].topic) == ([], Topic.DECLINED)
    do(table, BEFRIEND)
    do(table, Accept(*table.pleas), house=STRANGER)
    assert (table.houses[PRINCE].friends, table.houses[STRANGER].friends) == ([5, 7], [PRINCE])
    do(table, Unfriend(PRINCE), house=STRANGER)
    assert (table.houses[PRINCE].friends, table.houses[STRANGER].friends) == ([FRIEND], [])


def test_an_offer_lapses_after_three_days(table):
    do(table, BEFRIEND)
    until(table, table.minute + 3 * 1440 - 1)
    assert table.pleas
    do(table, Wait(1))
    assert not table.pleas


@pytest.mark.parametrize(
    ("other", "asking", "price"),
    [(STRANGER, Asking.FRIENDSHIP, 250), (FRIEND, Asking.FELLOWSHIP, 2000)],
)
@pytest.mark.parametrize("short", [0, 1])
def test_a_computer_house_agrees_once_it_has_goodwill_enough(realm, other, asking, price, short):
    supply(realm, gold=price)
    do(realm, Gift(other, price - short), Offer(other, asking))
    assert realm.houses[other].gold == 300 + price - short
    assert [it.why for it in letters(realm, Topic.DECLINED)] == [Why.DISTRUST] * short
    assert (refusal(realm, Offer(other, asking)) is Why.DONE_ALREADY) == (not short)


def test_no_gift_buys_the_queens_houses_and_none_can_be_more_than_one_has(realm):
    assert {refused(realm, Gift(FOE, it)) for it in (301, 0, -5)} == {Why.NO_GOLD}
    assert {refused(realm, Gift(it, 5)) for it in (PRINCE, 0, 99)} == {Why.NO_ONE_THERE}
    do(realm, Gift(FOE, 300), Offer(FOE, Asking.FRIENDSHIP))
    assert letters(realm)[-1].why is Why.ENEMIES


def test_only_its_head_offers_a_fellowship_and_only_to_a_friend(table):
    assert refused(table, Offer(STRANGER, Asking.FELLOWSHIP)) is Why.NOT_A_FRIEND
    assert refused(table, Offer(FRIEND, Asking.FELLOWSHIP), FELLOW) is Why.NOT_THE_HEAD
    assert refused(table, Offer(PRINCE, Asking.FELLOWSHIP), FRIEND) is Why.A_FOUNDER
    assert refused(table, Offer(FRIEND, Asking.HELP)) is Why.OUT_OF_RANGE
    do(table, Offer(FRIEND, Asking.FELLOWSHIP))
    do(table, Accept(*table.pleas), house=FRIEND)
    assert table.members(PRINCE) == [PRINCE, FELLOW, COUSIN, FRIEND]


def test_any_house_but_its_founder_can_leave_a_fellowship(table):
    assert refused(table, LeaveFellowship()) is Why.A_FOUNDER
    do(table, LeaveFellowship(), house=FELLOW)
    assert (table.members(PRINCE), letters(table)[-1].topic) == ([1, COUSIN], Topic.FELLOW_LEFT)


def test_a_house_whose_head_is_sworn_to_one_player_cannot_be_bought_by_another():
    realm = marchland(players=4)
    realm.lords[STRANGER].commander, realm.houses[STRANGER].fellowship = PRINCE, PRINCE
    do(realm, Gift(STRANGER, 300), BEFRIEND, house=FRIEND)
    assert refused(realm, Offer(STRANGER, Asking.FELLOWSHIP), FRIEND) is Why.UNWILLING


def test_a_friend_who_goes_over_to_the_queen_is_a_friend_no_more_and_keeps_no_guests(realm):
    guest = send(realm, FRIEND, MarchPurpose.HOLD, hours=70, riders=10)
    until(realm, guest.arrives_at)
    realm.houses[FRIEND].fellowship = QUEEN
    do(realm, Wait(60))
    assert (realm.houses[PRINCE].friends, guest.stage) == ([], Stage.RETURNING)


def test_a_lord_who_attacks_a_friends_castle_ends_the_friendship(realm):
    put(realm, PRINCE, 8, 2)
    do(realm, Face(PRINCE, NORTH), Attack(PRINCE))
    next_dawn(realm)
    do(realm, Offer(FRIEND, Asking.FRIENDSHIP))
    assert (realm.houses[PRINCE].friends, letters(realm)[-1].why) == ([], Why.DISTRUST)


def test_a_house_whose_lords_are_all_dead_keeps_its_castle_and_still_answers(realm):
    slay(realm, realm.lords[STRANGER])
    next_dawn(realm)
    do(realm, Gift(STRANGER, 250), BEFRIEND)
    assert (realm.houses[STRANGER].friends, realm.strongholds[STRANGER].house) == ([1], STRANGER)


def test_a_house_in_seclusion_produces_nothing_for_itself_or_its_state(realm):
    supply(realm, wood=0)
    do(realm, SetPolicy(0, 0), Deposit(PRINCE, 300), Seclude(True))
    next_dawn(realm)
    assert (castle(realm).stock["wood"], realm.houses[PRINCE].gold) == (0, 0)
    assert realm.states[PRINCE].treasury["wood"] == 24 * 5
    assert refused(realm, EndMission(PRINCE, True)) is Why.NO_MISSION


def test_seclusion_lasts_two_days_at_least(realm):
    do(realm, Seclude(True), Wait(1440), Wait(1439))
    assert refused(realm, Seclude(False)) is Why.TOO_SOON
    do(realm, Wait(1), Seclude(False))
    assert refused(realm, Seclude(False)) is Why.DONE_ALREADY


def test_a_house_in_seclusion_neither_attacks_nor_is_attacked(table):
    coming = send(table, PRINCE, origin=FOE, riders=1200)
    put(table, FOE, 0, 2)
    put(table, PRINCE, 12, 8)
    do(table, Seclude(True), Face(PRINCE, NORTH))
    assert refused(table, ready(table, FOE, spearmen=10)) is Why.SECLUDED
    assert refused(table, Attack(PRINCE)) is Why.SECLUDED
    assert refused(table, Approach(PRINCE, QUEEN)) is not None
    assert refused(table, ready(table, OUTLIER, origin=FOE, riders=9), FOE) is Why.THEY_ARE_SECLUDED
    assert refused(table, Attack(FOE), FOE) is Why.THEY_ARE_SECLUDED
    until(table, coming.arrives_at)
    assert (table.counts.battles, coming.stage) == (0, Stage.RETURNING)


def test_a_fellow_who_leaves_while_inside_cannot_take_a_castle_in_seclusion(table):
    put(table, FELLOW, 0, 1)
    do(table, Seclude(True))
    do(table, LeaveFellowship(), house=FELLOW)
    next_dawn(table)
    assert table.counts.battles == 0


def test_a_house_in_seclusion_keeps_no_ones_hosts(table):
    here = send(table, OUTLIER, MarchPurpose.HOLD, origin=FELLOW, hours=9, riders=10)
    coming = send(table, OUTLIER, MarchPurpose.HOLD, origin=COUSIN, hours=9, riders=10)
    until(table, here.arrives_at)
    do(table, Seclude(True))
    assert here.stage is Stage.RETURNING
    another = ready(table, OUTLIER, MarchPurpose.HOLD, origin=FELLOW, hours=1, riders=10)
    assert refused(table, another, FELLOW) is Why.THEY_ARE_SECLUDED
    assert refused(table, AskForHelp(Post(PRINCE), FELLOW)) is Why.SECLUDED
    until(table, coming.arrives_at)
    assert coming.stage is Stage.RETURNING


def test_no_house_withdraws_with_hosts_out_or_an_enemy_inside(realm):
    put(realm, FOE, 2, 1)
    assert refused(realm, Seclude(True)) is Why.BESIEGED
    send(realm, FOE, riders=10)
    assert refused(realm, Seclude(True)) is Why.HOSTS_OUT
