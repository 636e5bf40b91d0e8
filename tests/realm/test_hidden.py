"""Two realms that differ only in what the house cannot see look alike, and are played alike."""

from dataclasses import astuple

import numpy as np
import pytest

from game.content.realm.castles import Building
from game.content.realm.catalogue import Role, Trait
from game.content.realm.level import Square
from game.rulers.realm import REALM_RULERS, castellan
from game.rules.dice import Dice
from game.rules.realm.castles.commands import RaiseOutpost, Upgrade
from game.rules.realm.clock import minutes_to_next_event
from game.rules.realm.commands import Approach, Attack, Cross, Recruit, Step, Use, Wait, issue
from game.rules.realm.councils import war
from game.rules.realm.gate import check
from game.rules.realm.hosts.commands import FormAlliance, Invite, Recall
from game.rules.realm.hosts.model import MarchPurpose, Post
from game.rules.realm.hosts.scans import scan
from game.rules.realm.houses.commands import Gift, Offer
from game.rules.realm.houses.model import Asking
from game.rules.realm.land.sight import look_about, note_stronghold
from game.rules.realm.queries.marches import marches
from game.rules.realm.queries.prospects import character, estimate, prospect
from game.rules.realm.queries.rides import Rides
from tests.realm_worlds import (
    ASLEEP,
    FELLOW,
    FOE,
    FRIEND,
    GREAT,
    OUTLIER,
    PRINCE,
    QUIET,
    STRANGER,
    build,
    campaign_of,
    do,
    known,
    letters,
    lively_realm,
    marchland,
    reloaded,
    send,
    sending,
    supply,
)


def twins(seed, days):
    campaign = campaign_of(lively_realm(seed=seed))
    for _ in range(days):
        campaign.play_day("steward")
    return campaign.realm, disguised(campaign.realm, Dice(seed))


def disguised(original, dice):
    realm = reloaded(original)
    is_hidden = realm.knowledge[PRINCE].watched != realm.turn
    spots = [Square(x, y) for y, x in np.argwhere(is_hidden[0]).tolist()]
    spots = [at for at in spots if realm.is_open(at)]
    realm.dice.state += 1
    realm.stocked ^= is_hidden & (realm.level.grid >= 0)
    for lord in (it for it in realm.living() if not it.commander):
        lord.energy, lord.morale, lord.recklessness, lord.foe = 90, 17, 101, PRINCE
        seen = character(realm, PRINCE, lord.id)
        guesses = [dice.pick(pair) for pair in seen.unknown]
        lord.traits = tuple(it for it in Trait if it in (*seen.traits, *guesses))
        # Allies send word of themselves, and the Queen's mist can be seen.
        if is_hidden[lord.at.cell] and realm.side_of(lord) != PRINCE:
            lord.men = dice.roll(1000)
            lord.at = lord.at if lord.role is Role.QUEEN else dice.pick(spots)
    for stronghold in realm.strongholds.values():
        if is_hidden[stronghold.at.cell] and realm.side_of(stronghold) != PRINCE:
            stronghold.garrison, stronghold.house = 7, 0
    for item in (it for it in realm.items.values() if not it.bearer and is_hidden[it.at.cell]):
        item.at = dice.pick(spots)
    look_about(realm)
    assert realm.lords != original.lords
    return realm


def answers(realm):
    chart = known(realm)
    yield [it.tolist() if isinstance(it, np.ndarray) else it for it in astuple(chart)]
    for lord in [it for it in realm.living() if it.commander][:3]:
        rides = Rides(realm, chart, lord)
        yield rides.reach().tolist(), [rides.to(Square(x, x // 2)) for x in range(0, 30, 3)]
        for seen in chart.lords.values():
            yield prospect(realm, lord, seen)
        beside = [at for at in lord.at.around() if chart.lords_at(at) or at in chart.strongholds]
        yield [estimate(realm, chart, lord, at) for at in beside[:1]]
        commands = [Cross(lord.id), Attack(lord.id), Recruit(lord.id, 5)]
        commands += [Step(lord.id, it) for it in range(8)]
        commands += [Approach(lord.id, it) for it in realm.lords]
        commands += [Use(lord.id, it) for it in realm.items]
        yield [check(realm, PRINCE, it) for it in commands]


@pytest.mark.parametrize(("seed", "days"), [(1, 0), (2, 1), (3, 3)])
def test_charts_rides_prospects_and_refusals_tell_nothing_that_is_hidden(seed, days):
    one, other = twins(seed, days)
    for mine, its in zip(answers(one), answers(other), strict=True):
        assert mine == its


@pytest.mark.parametrize("seed", [1, 2])
def test_the_steward_chooses_by_what_it_can_see(seed):
    """Before each command, what is hidden by then is changed again."""
    realm, dice, given = lively_realm(seed=seed), Dice(seed), 0
    while given < 12:
        [first, second] = (
            next(iter(REALM_RULERS["steward"](it, PRINCE)), None)
            for it in (realm, disguised(realm, dice))
        )
        assert first == second
        assert first
        assert issue(realm, PRINCE, first) is None
        given += 1


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(1, 6))
def test_the_steward_chooses_by_what_it_can_see_on_every_day(seed):
    campaign, dice = campaign_of(lively_realm(seed=seed)), Dice(seed)
    while campaign.realm.day < 8 and not campaign.is_over:
        for _ in range(25):
            realms = campaign.realm, disguised(campaign.realm, dice)
            first, second = (next(iter(REALM_RULERS["steward"](it, PRINCE)), None) for it in realms)
            assert first == second
            if not first:
                break
            campaign.command(first)
        campaign.play_day("idle")


def besieged():
    """The Prince sees an attack coming, and has troops, and a host on its way to an outpost."""
    realm = marchland(
        changes=(*QUIET, ASLEEP, "{sight: {from_strongholds: 1.5}, hosts: {warning_hours: 20}}")
    )
    supply(realm, PRINCE, spearmen=1200, food=10**5)
    supply(realm, FOE, wood=400, stone=200, ore=100)
    do(realm, RaiseOutpost(FOE), house=FOE)
    note_stronghold(realm, realm.knowledge[PRINCE], realm.strongholds[FOE])
    send(realm, Post(FOE, outpost=True), MarchPurpose.RAID, spearmen=10)
    send(realm, OUTLIER, origin=FOE, spearmen=1100)
    do(realm, Wait(40))
    return realm


def with_other_secrets(original):
    realm = reloaded(original)
    for number in (it.id for it in realm.strongholds.values() if it.house != PRINCE):
        supply(realm, number, wood=7, stone=7, ore=7, food=10**6, people=7)
        build(realm, number, library=9, mine=9, barracks=9)
        realm.strongholds[number].castle.queue = [Building.BANK]
    for house in (it for it in realm.houses.values() if it.id != PRINCE):
        house.purse["gold"], house.research = 9999, ["tempered_steel", "plate_armour", "star_iron"]
    for number in (STRANGER, GREAT):
        supply(realm, number, riders=1100)
    build(realm, GREAT, fortifications=20)
    realm.strongholds[FOE].castle.outpost = None
    realm.houses[STRANGER].fellowship = realm.queens_side
    realm.hosts_of(FOE)[0].troops = {"sappers": 1100}
    send(realm, FOE, origin=FELLOW, riders=500)
    send(realm, FRIEND, origin=GREAT, riders=500)
    send(realm, GREAT, MarchPurpose.HOLD, origin=STRANGER, hours=5, riders=500)
    realm.last_id += 5
    look_about(realm)
    return realm


def war_answers(realm):
    yield marches(realm, PRINCE), minutes_to_next_event(realm, PRINCE), realm.known_houses(PRINCE)
    yield realm.knowledge[PRINCE].strongholds, letters(realm)
    posts = [Post(it, is_outpost) for it in realm.strongholds for is_outpost in (False, True)]
    for post in posts:
        for errand in MarchPurpose:
            command = sending(post, errand, hours=errand is MarchPurpose.HOLD, spearmen=900)
            why = check(realm, PRINCE, command)
            yield why, why or command.itinerary(realm, PRINCE)
    for number in range(9):
        commands = Recall(number), FormAlliance(number, ""), Invite(number, FELLOW), Gift(number, 5)
        commands += Offer(number, Asking.FRIENDSHIP), Upgrade(number, Building.MINE)
        commands += (sending(FOE, alliance=number, spearmen=5),)
        yield [check(realm, PRINCE, it) for it in commands]
    yield [war.odds(realm, PRINCE, scan(realm, PRINCE), Post(OUTLIER))]
    yield [*war.defend(realm, PRINCE, Post(OUTLIER))], next(war.go_to_war(realm, PRINCE))
    yield next(iter(castellan.wage_war(realm, PRINCE)))


def test_other_houses_stores_hosts_and_troops_change_no_query_refusal_or_counsel():
    realm = besieged()
    for mine, its in zip(war_answers(realm), war_answers(with_other_secrets(realm)), strict=True):
        assert mine == its
