"""Two realms that differ only in what the house cannot see look alike, and are played alike."""

from dataclasses import astuple

import numpy as np
import pytest

from game.content.realm.level import Square
from game.content.realm.lore import Role, Trait
from game.rulers.realm import REALM_RULERS
from game.rules.dice import Dice
from game.rules.realm.commands import Approach, Attack, Cross, Recruit, Step, Use, issue
from game.rules.realm.gate import check
from game.rules.realm.queries.prospects import character, estimate, prospect
from game.rules.realm.queries.rides import Rides
from game.rules.realm.sight import look_about
from tests.realm_worlds import PRINCE, campaign_of, known, lively_realm, reloaded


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
