"""Several players at one machine."""

import pytest

from game.content.realm.castles import Building
from game.content.realm.level import Square
from game.play.realm_game import RealmGame
from game.rules.realm.castles.commands import Upgrade
from game.rules.realm.clock import minutes_to_next_event
from game.rules.realm.commands import Rest, Wait
from game.rules.realm.events import Tiding
from game.rules.realm.houses.commands import Gift
from game.rules.realm.letters import KEPT, Topic
from game.rules.realm.queries.chart import chart
from game.rules.realm.queries.marches import marches
from game.rules.realm.refusals import Why
from game.storage.codec import state_hash
from tests.realm_worlds import (
    COUSIN,
    FELLOW,
    FIRST,
    FOE,
    PRINCE,
    SECOND,
    ally,
    busy_campaign,
    campaign_of,
    do,
    letters,
    lord,
    make_realm,
    marchland,
    send,
    until,
)


@pytest.fixture
def campaign():
    return campaign_of(marchland(players=3))


def test_the_turn_goes_round_and_the_clock_runs_for_the_shortest_wait(campaign):
    for _round in range(2):
        turns = [(campaign.house, campaign.pass_on(Wait(it, True))) for it in (600, 60, 1440)]
        assert turns == [(PRINCE, None), (FELLOW, None), (COUSIN, Wait(60, True))]


def test_a_lone_player_waits_for_no_one():
    assert campaign_of(marchland()).pass_on(Wait(90)) == Wait(90)


def test_orders_are_those_of_the_player_whose_turn_it_is(campaign):
    campaign.pass_on(Wait(60))
    assert campaign.command(Upgrade(PRINCE, Building.FARM)) is Why.NOT_YOUR_CASTLE
    assert campaign.command(Rest(PRINCE)) is Why.NOT_YOURS
    assert campaign.command(Upgrade(FELLOW, Building.FARM)) is None
    assert [it.issuer for it in campaign.extras.recording.orders] == [FELLOW]


def test_a_save_in_the_middle_of_a_round_keeps_whose_turn_it_is_and_who_is_ready(
    campaign, tmp_path
):
    campaign.pass_on(Wait(30))
    campaign.save(tmp_path / "it")
    loaded = RealmGame.load(tmp_path / "it")
    assert loaded.house == FELLOW
    assert [loaded.pass_on(Wait(60)) for _ in range(2)] == [None, Wait(30)]


def test_a_replay_keeps_the_turn_and_a_rewind_or_restart_gives_it_to_the_first():
    campaign = busy_campaign(players=2)
    campaign.pass_on(Wait(60))
    replayed, rewound = (
        campaign.replayed(),
        campaign.rewound(campaign.extras.recording.snapshots[1]),
    )
    assert (replayed.house, state_hash(replayed.realm)) == (FELLOW, state_hash(campaign.realm))
    assert (rewound.house, rewound.seat.waits, len(rewound.realm.hosts)) == (PRINCE, 0, 1)
    assert campaign.restarted().players == [PRINCE, FELLOW]


def test_a_player_has_neither_the_letters_nor_the_marches_nor_the_news_of_another(campaign):
    realm = campaign.realm
    do(realm, Upgrade(PRINCE, Building.FARM), Gift(COUSIN, 5))
    host = send(realm, FOE, riders=100)
    assert (marches(realm, FELLOW), minutes_to_next_event(realm, FELLOW)) == ([], 480)
    do(realm, Wait(60))
    assert [[it.kind for it in known.reports] for known in realm.knowledge.values()] == [
        *([Tiding.UPGRADED], [], [])
    ]
    until(realm, host.arrives_at)
    topics = [[it.topic for it in letters(realm, house=house)] for house in campaign.players]
    assert topics == [[Topic.BATTLE], [], [Topic.GIFT]]


def test_each_player_sees_only_the_land_and_the_lords_near_their_own():
    realm = make_realm((40, 1), lords=[lord(39, 0, seat=True), lord(37, 0)], players=2)
    charts = [chart(realm, it) for it in (PRINCE, FIRST)]
    assert [[*it.lords] for it in charts] == [[PRINCE], [FIRST, SECOND]]
    assert [it.in_sight[Square(35, 0).cell] for it in charts] == [False, True]


def test_a_house_keeps_its_last_hundred_letters_and_they_keep_their_numbers(campaign):
    realm = campaign.realm
    do(realm, *[Gift(FELLOW, 1)] * (KEPT + 2))
    assert [it.number for it in letters(realm, house=FELLOW)] == [*range(3, 103)]


def test_one_who_is_invited_after_ending_a_turn_gets_another_before_the_clock_runs():
    campaign = campaign_of(marchland(players=2))
    assert campaign.pass_on(Wait(600)) is None
    ally(campaign.realm, send(campaign.realm, FOE, origin=FELLOW, spearmen=100), PRINCE)
    assert (campaign.pass_on(Wait(600)), campaign.house) == (None, PRINCE)
    assert campaign.pass_on(Wait(60)) == Wait(60)
