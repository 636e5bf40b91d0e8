"""The ledger, and a crown that gives orders at random."""

import random

import pytest

from game.rules.kingdom.accounts import Flow, Holder
from game.rules.kingdom.commands import Refusal, check, issue
from game.rules.kingdom.commands.bounties import CancelBounty, PostBounty, RaiseBounty
from game.rules.kingdom.commands.construction import Build, Demolish, LayRoad, Upgrade
from game.rules.kingdom.commands.guilds import Hire, SetHireFloor
from game.rules.kingdom.commands.jobs import CancelJob, MoveJob, PauseJob
from game.rules.kingdom.gold import books_balance, transfer
from game.storage.codec import state_hash
from tests.worlds import building, do, give, make_kingdom, reloaded, run, spawn

TREASURY_IN = Flow.FOUNDING, Flow.TAXES, Flow.REFUNDS, Flow.DEMOLITION
TREASURY_OUT = Flow.BOUNTIES, Flow.CONSTRUCTION, Flow.RECRUITING
HASTY = """
buildings:
  rat_warren: {levels: [{hp: 150}], lair: {breed_ticks: 20, raids: {first_seconds: 10}}}
  wolf_den: {lair: {breed_ticks: 40, stray_seconds: 5, raids: {first_seconds: 30}}}
"""


def test_the_ledger_has_a_total_for_every_flow_from_the_start():
    named = """bounties construction research resurrection theft recruiting spells taxes trade
        refunds demolition luck rewards loot chests plunder gear supplies study leisure"""
    assert set(named.split()) <= set(make_kingdom().ledger.totals)


def test_the_ledger_keeps_the_latest_entries_and_revenue_and_is_saved():
    kingdom = make_kingdom(buildings=[("market", 12, 3)])
    give(kingdom, spawn(kingdom, "warrior", 13.5, 8.5).purse, 100)
    run(kingdom, 20)
    market = building(kingdom, "market").id
    for _ in range(70):
        do(kingdom, PostBounty(1, spot=(38.5, 28.5)))
    do(kingdom, Demolish(market))
    ledger = reloaded(kingdom).ledger
    assert ledger == kingdom.ledger
    assert (len(ledger.latest), ledger.revenue) == (60, {market: 100})
    assert [(it.flow, it.source, it.target, it.gold) for it in ledger.latest[-2:]] == [
        (Flow.BOUNTIES, Holder.TREASURY, Holder.BOUNTY, 1),
        (Flow.DEMOLITION, Holder.OUTSIDE, Holder.TREASURY, 160),
    ]
    assert ledger.totals[Flow.LOST] == 20  # gold on the way is totalled, but is given no entry


@pytest.mark.parametrize(("treasury", "till"), [(1, 0), (0, 1), (-1, 1)])
def test_a_coin_that_moves_without_a_transfer_unbalances_the_books(treasury, till):
    kingdom = make_kingdom(buildings=[("market", 12, 3)])
    assert books_balance(kingdom)
    kingdom.treasury.gold += treasury
    building(kingdom, "market").till.gold += till
    assert not books_balance(kingdom)


@pytest.mark.parametrize("gold", [-1, 2001])
def test_no_account_can_be_overdrawn(gold):
    kingdom = make_kingdom()
    with pytest.raises(ValueError, match="cannot pay"):
        transfer(kingdom, kingdom.treasury, kingdom.ledger.outside, gold, Flow.THEFT)


def any_command(rng, kingdom):
    def among(*groups):
        return rng.choice([-1, *(each for group in groups for each in group)])

    x, y, gold = rng.randrange(-2, 42), rng.randrange(-2, 32), rng.randrange(-20, 400)
    job, house = among(job.id for job in kingdom.jobs), among(kingdom.buildings)
    weights = {
        Build(rng.choice(list(kingdom.content.buildings)), (x, y)): 8,
        Upgrade(house): 1,
        Demolish(house): 0.3,
        LayRoad(tuple((x + step, y) for step in range(6))): 1,
        Hire(house): 6,
        SetHireFloor(house, rng.choice([None, gold])): 1,
        PostBounty(gold, among(kingdom.units, kingdom.buildings)): 4,
        PostBounty(gold, spot=(x + 0.5, y + 0.5)): 1,
        RaiseBounty(among(kingdom.bounties), gold): 1,
        CancelBounty(among(kingdom.bounties)): 1,
        PauseJob(job, rng.random() < 0.3): 1,
        MoveJob(job, x): 1,
        CancelJob(job): 1,
    }
    return rng.choices(list(weights), list(weights.values()))[0]


def misrule(kingdom, seed, ticks):
    rng = random.Random(seed)
    for _ in range(ticks):
        command, before = any_command(rng, kingdom), kingdom.treasury.gold
        verdict = check(kingdom, command)
        issue(kingdom, command)
        if isinstance(verdict, Refusal) or verdict:
            assert before - kingdom.treasury.gold == (verdict if isinstance(verdict, int) else 0)
        run(kingdom)
        totals = kingdom.ledger.totals
        income, spending = (sum(map(totals.get, flows)) for flows in (TREASURY_IN, TREASURY_OUT))
        assert kingdom.treasury.gold == income - spending >= 0
        assert all(0 <= each.till.gold <= 600 for each in kingdom.town())


@pytest.mark.parametrize(
    "seed", [1, 2, *(pytest.param(seed, marks=pytest.mark.slow) for seed in range(3, 12))]
)
def test_under_random_commands_the_books_balance_and_a_save_cannot_be_observed(seed):
    guilds = [("warrior_guild", 10, 3), ("rogue_guild", 3, 10), ("ranger_guild", 9, 10)]
    shops = [("market", 16, 3, 3), ("smithy", 16, 10), ("house", 10, 17)]
    kingdom = make_kingdom(
        changes=HASTY,
        paint=[("~", 26, 0, 2, 30), ("H", 26, 14, 2, 2), ("T", 0, 24, 12, 6)],
        buildings=[*guilds, *shops, ("rat_warren", 18, 22), ("wolf_den", 33, 4)],
        gold=20000,
        seed=seed,
    )
    misrule(kingdom, seed, 450)
    copy = reloaded(kingdom)
    for each in (kingdom, copy):
        misrule(each, -seed, 120)
    assert state_hash(copy) == state_hash(kingdom)
    used = {flow for flow, total in kingdom.ledger.totals.items() if total}
    assert used >= {*TREASURY_OUT, Flow.REFUNDS, Flow.REWARDS, Flow.LOOT, Flow.LEVY}
