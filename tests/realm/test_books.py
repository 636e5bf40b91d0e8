"""Random commands from several houses, with wars going on: nothing is made or lost unaccounted."""

from collections import Counter
from functools import cache

import pytest

from game.content.realm.castles import MATERIALS, Building, Good
from game.rules.dice import Dice
from game.rules.realm.books import Flow
from game.rules.realm.castles import commands as castles
from game.rules.realm.castles import dealings
from game.rules.realm.castles.model import Champion
from game.rules.realm.commands import LordsCommand, Step, Wait
from game.rules.realm.hosts import commands as hosts
from game.rules.realm.hosts.alliances import open_to
from game.rules.realm.hosts.model import MarchPurpose, Post, Stage
from game.rules.realm.houses import commands as houses
from game.rules.realm.houses.model import Asking
from game.rules.realm.queries.marches import marches
from game.storage.codec import as_json, state_hash
from game.storage.realm_saves import REALM_COMMANDS
from game.storage.realm_validation import flaws
from tests.realm_worlds import (
    BARREN,
    FELLOW,
    FOE,
    FRIEND,
    OUTLIER,
    PRINCE,
    ally,
    build,
    campaign_of,
    do,
    marchland,
    reloaded,
    send,
    supply,
)
from tools.measure_realm import purses, unbalanced

AT_WAR = BARREN, "{difficulties: {normal: {hosts_day: 1}}, bonds: {seclusion_hours: 2}}"
TROOPS = "spearmen", "riders", "sappers"
ONLY_MOVE = (
    hosts.SendHost
    | hosts.FormAlliance
    | hosts.Invite
    | hosts.AskForHelp
    | houses.Gift
    | houses.Offer
    | houses.SetPolicy
    | Step
)


def warring_realm(seed, players):
    realm = marchland(seed=seed, players=players, changes=AT_WAR)
    for it in (it for it in realm.strongholds.values() if it.house):
        build(realm, it.id, citadel=5, barracks=20, library=2, farm=10, war_camp=2, watchtower=3)
        supply(realm, it.id, spearmen=900, riders=300, wood=900, stone=900, ore=900, food=10**5)
        it.garrison = 300
    founder = send(realm, FOE, origin=FELLOW, delay=2, riders=400)
    send(realm, FOE, alliance=ally(realm, founder, PRINCE), origin=OUTLIER, riders=400)
    realm.gain(realm.states[PRINCE].treasury, dict.fromkeys(Good, 9000), Flow.FOUNDING)
    return realm


def random_command(realm, house, dice):
    """Mostly of a kind that could be allowed."""
    pick = dice.pick
    own = pick([it.id for it in realm.castles_of(house)] * 9 + [FOE])
    host, plea = pick([*realm.hosts] or [0]), pick([*realm.pleas] or [0])
    own_plea = pick([it.id for it in realm.pleas.values() if it.to == house] or [0])
    alliance, other = pick(open_to(realm, house) or [0]), pick([*realm.houses])
    attack = pick([it.id for it in realm.hosts_of(house) if it.is_outbound] or [0])
    kind, men, amount = pick(TROOPS), pick([1, 30, 200, 700]), pick([-150, -7, 0, 9, 100])
    building = pick([it.building for it in realm.strongholds[own].castle.works] or [*Building])
    origin, target = (Post(it, not dice.roll(6)) for it in (own, pick([*realm.strongholds])))
    founder = realm.hosts.get(alliance)
    joining = (founder.target, founder.errand) if founder else (target, MarchPurpose.ATTACK)
    return pick(
        [
            *[Wait(pick([1, 17, 60, 130, 300]))] * 3,
            Step(house, dice.roll(8)),
            *[castles.Upgrade(own, pick([*Building]))] * 3,
            castles.Unqueue(own, 0),
            castles.CancelUpgrade(own, building),
            castles.FinishNow(own, building),
            castles.Research(own, pick([*realm.content.research][:5])),
            castles.CancelResearch(),
            *[castles.Train(own, kind, men), castles.Train(own, kind, 9)],
            castles.CancelTraining(own, 0),
            castles.Enlist(own, kind, men),
            castles.RaiseOutpost(own),
            castles.Station(own, kind, amount),
            castles.SetSteward(own, pick([True, False])),
            castles.AllowSpending(own, pick([True, False])),
            dealings.Trade(own, pick(MATERIALS), amount),
            dealings.Deposit(own, amount),
            dealings.Deliver(own, 0),
            dealings.EndMission(own, pick([True, False]), Champion("Wat", "warrior", 2)),
            dealings.RideOut(own),
            hosts.SendHost(origin, target, MarchPurpose.ATTACK, {kind: men}, delay=dice.roll(5)),
            hosts.SendHost(origin, target, MarchPurpose.RAID, {kind: men}),
            hosts.SendHost(origin, target, MarchPurpose.HOLD, {kind: men}, 1 + dice.roll(9)),
            *[hosts.SendHost(origin, *joining, {kind: men}, alliance=alliance)] * 2,
            hosts.Recall(host),
            *[hosts.FormAlliance(attack, "Ours"), hosts.Invite(alliance, other)] * 3,
            hosts.AskForHelp(origin, other),
            houses.Offer(other, pick([*Asking])),
            houses.Offer(pick([PRINCE, FELLOW, FRIEND]), Asking.FRIENDSHIP),
            houses.Accept(own_plea),
            houses.Decline(plea),
            pick([houses.LeaveFellowship(), *[Wait(5)] * 5]),
            houses.Unfriend(pick([*realm.houses[house].friends, other, other])),
            houses.Gift(other, amount * 3),
            houses.Seclude(not dice.roll(3)),
            houses.SetPolicy(dice.roll(100), dice.roll(30)),
            houses.RaiseStateBuilding(0, "granary"),
        ]
    )


def wealth(realm):
    counted = Counter()
    for purse in purses(realm):
        counted.update(purse)
    return +counted


def check_the_flows(realm, founding, first_levels):
    """Each way in has a ceiling, and all that was built, learnt or trained has been paid for."""
    flows = {it: Counter(realm.flows.get(it, {})) for it in Flow}
    content, hours = realm.content, realm.minute // 60 - 8
    levels = [it.castle.levels for it in realm.strongholds.values()]
    assert flows[Flow.FOUNDING] == founding
    for flow in (Flow.BUILDING, Flow.HASTE, Flow.RESEARCH, Flow.ENLISTING, Flow.MARCHING, Flow.WAR):
        assert not +flows[flow]
    assert {*-flows[Flow.HASTE], *+flows[Flow.INTEREST]} <= {"gold"}
    assert {*-flows[Flow.MARCHING]} <= {"food"}
    sawn = sum(content.castles.yields[it[Building.LUMBER_MILL] - 1] for it in levels)
    assert 0 <= flows[Flow.YIELD]["wood"] <= 1.2 * sawn * hours
    assert 0 <= flows[Flow.TRIBUTE]["wood"] <= (sawn + 15) * hours
    assert flows[Flow.TRIBUTE]["gold"] <= (sum(sum(it.values()) for it in levels) + 85) * hours / 10
    assert flows[Flow.INTEREST]["gold"] <= 0.03 * 1000 * len(levels) * (realm.day - 1)
    assert flows[Flow.TAVERN]["gold"] <= 500 * len(levels) * realm.day
    built = sum(
        content.buildings[building].price_of(level + 1)["stone"]
        for first, now in zip(first_levels, levels, strict=True)
        for building in Building
        for level in range(first[building], now[building])
    )
    learnt = (
        content.research[name].cost.ore for it in realm.houses.values() for name in it.research
    )
    trained = sum(flows[Flow.TRAINING][it] * content.troops[it].cost.wood for it in TROOPS)
    assert -flows[Flow.BUILDING]["stone"] >= built
    assert -flows[Flow.RESEARCH]["ore"] >= sum(learnt)
    assert -flows[Flow.TRAINING]["wood"] >= trained
    assert flows[Flow.TRADE][Good.GOLD] <= 0.45 * sum(
        realm.content.market.depth * it[Building.MARKET] * 3 * (1 + hours / 10) for it in levels
    )


def check_the_limits(realm):
    holding = Counter(it.target for it in realm.hosts.values() if it.stage is Stage.HOLDING)
    allied = Counter(it.alliance for it in realm.hosts.values() if it.alliance)
    assert max([0, *holding.values()]) <= 4
    assert max([0, *allied.values()]) <= 5
    assert len({(it.alliance, it.arrives_at) for it in realm.hosts.values() if it.alliance}) == len(
        realm.alliances
    )
    for house in realm.knowledge:
        marches(realm, house)
    assert [*unbalanced(realm), *flaws(realm)] == []


@cache
def play_at_random(seed, commands=700):
    """Gives the campaign, and the kinds of command that were carried out."""
    campaign, dice, done = campaign_of(warring_realm(seed, players=4)), Dice(seed), set()
    realm = campaign.realm
    founding = Counter(realm.flows[Flow.FOUNDING])
    first_levels = [dict(it.castle.levels) for it in realm.strongholds.values()]
    for _ in range(commands):
        campaign.extras.house = dice.pick(campaign.players)
        command = random_command(realm, campaign.house, dice)
        before, had = as_json(realm, without={"content", "level"}), wealth(realm)
        if campaign.command(command):
            assert as_json(realm, without={"content", "level"}) == before, command
            continue
        done.add(type(command))
        assert not isinstance(command, ONLY_MOVE) or wealth(realm) == had, command
        check_the_limits(realm)
        check_the_flows(realm, founding, first_levels)
    return campaign, done


@pytest.mark.parametrize(
    "seed", [1, 2, 3, *(pytest.param(it, marks=pytest.mark.slow) for it in range(4, 16))]
)
def test_random_commands_conserve_everything_and_replay_to_the_same_state(seed):
    campaign, _ = play_at_random(seed)
    again = campaign.rewound(campaign.extras.recording.snapshots[0])
    for number, order in enumerate(campaign.extras.recording.orders):
        again.extras.house = order.issuer
        assert again.command(order.command(REALM_COMMANDS)) is None
        again.realm = again.realm if number % 40 else reloaded(again.realm)
    assert state_hash(again.realm) == state_hash(campaign.realm)
    assert state_hash(campaign.replayed().realm) == state_hash(campaign.realm)


def test_the_random_games_try_every_command_of_castles_hosts_and_houses_and_come_to_blows():
    games = [play_at_random(seed) for seed in (1, 2, 3)]
    wanted = {it for it in REALM_COMMANDS.values() if not issubclass(it, LordsCommand)}
    assert wanted - {it for _, done in games for it in done} == set()
    for count in ("holds", "joint_attacks", "captures", "researches"):
        assert any(getattr(it.realm.counts, count) for it, _ in games), count


def test_the_count_notices_a_coin_from_nowhere():
    realm = marchland()
    realm.houses[FRIEND].purse["gold"] += 1
    assert [*unbalanced(realm)] == ["the books of gold do not balance"]


def test_days_of_war_pass_alike_at_once_or_a_minute_at_a_time():
    realms = [warring_realm(1, players=1) for _ in range(3)]
    for realm, minutes in zip(realms, (1440, 96, 1), strict=True):
        send(realm, FRIEND, MarchPurpose.HOLD, hours=30, riders=200)
        do(realm, castles.SetSteward(PRINCE, True), *[Wait(minutes)] * (3 * 1440 // minutes))
    counts = realms[0].counts
    assert min(counts.upgrades, counts.researches, counts.holds, counts.joint_attacks) > 0
    assert len({state_hash(it) for it in realms}) == 1
