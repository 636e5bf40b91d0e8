"""The ledger, and a crown that gives orders at random."""

import random

import pytest

from game.rules.kingdom.commands import Command, Refusal, check, issue
from game.rules.kingdom.commands.bounties import (
    CancelBounty,
    OfferBountyTo,
    PostBounty,
    PostRally,
    RaiseBounty,
)
from game.rules.kingdom.commands.charters import TakeCharter
from game.rules.kingdom.commands.claims import Claim
from game.rules.kingdom.commands.construction import Build, Demolish, LayRoad, Upgrade
from game.rules.kingdom.commands.debts import PayInstalment
from game.rules.kingdom.commands.debug import AddGold, LiftFog
from game.rules.kingdom.commands.dialogue import GiveAnswer
from game.rules.kingdom.commands.guilds import Hire, SetHireFloor
from game.rules.kingdom.commands.heralds import HireHerald
from game.rules.kingdom.commands.jobs import CancelJob, MoveJob, PauseJob
from game.rules.kingdom.commands.keep_away import PlantKeepAway, RaiseKeepAway, RemoveKeepAway
from game.rules.kingdom.commands.petitions import AnswerPetition
from game.rules.kingdom.commands.research import CancelResearch, StartResearch
from game.rules.kingdom.commands.revels import CryTourney, OpenFair
from game.rules.kingdom.commands.spells import Cast
from game.rules.kingdom.commands.subscriptions import Subscribe
from game.rules.kingdom.commands.taxes import SetOnRounds, SetTaxPolicy, SetUrgent
from game.rules.kingdom.commands.temple import Resurrect
from game.rules.kingdom.commands.walls import RaiseWall
from game.rules.kingdom.commands.waves import CallWave
from game.rules.kingdom.economy.gold import books_balance, transfer
from game.rules.kingdom.economy.tills import earn
from game.rules.kingdom.entities.accounts import Flow, Holder
from game.rules.kingdom.queries.books import report_books
from game.rules.kingdom.queries.crown import report_gold
from game.storage.codec import state_hash
from tests.worlds import (
    EMPTY_CASTLE,
    building,
    crown,
    do,
    give,
    make_world,
    reloaded,
    run,
    set_hp,
    spawn,
)

TREASURY_IN = "founding taxes trade refunds demolition luck prizes"
TREASURY_OUT = (
    "bounties construction research resurrection theft recruiting spells payments forfeits"
)
CARRIERS = "collector", "caravan", "worker"
HASTY = """
rules:
  fortunes: {first_seconds: 5, least_gap_seconds: 5, most_gap_seconds: 15}
  loyalty: {warning_ticks: 30, leaving_ticks: 60}
  taxes: {income_ticks: 30, mourning_ticks: 40, fright_ticks: 20}
fortunes: {tax_rise: {seconds: 10}, black_market: {seconds: 10}}
buildings:
  rat_warren: {levels: [{hp: 150}], lair: {breed_ticks: 20, raids: {first_seconds: 10}}}
  wolf_den: {lair: {breed_ticks: 40, stray_seconds: 5, raids: {first_seconds: 30}}}
"""


def test_the_ledger_has_a_total_for_every_flow_from_the_start():
    named = """bounties construction research resurrection theft recruiting spells taxes trade
        refunds demolition luck rewards loot chests plunder gear supplies study leisure"""
    assert set(named.split()) <= set(crown(make_world()).ledger.totals)


def test_the_ledger_keeps_the_latest_entries_and_revenue_and_is_saved():
    world = make_world(buildings=[("market", 12, 3)])
    give(world, spawn(world, "warrior", 13.5, 8.5).purse, 100)
    run(world, 20)
    market = building(world, "market").id
    for _ in range(70):
        do(world, PostBounty(1, spot=(38.5, 28.5)))
    do(world, Demolish(market))
    ledger = crown(reloaded(world)).ledger
    assert ledger == crown(world).ledger
    assert (len(ledger.latest), ledger.revenue) == (60, {market: 100})
    assert [(it.flow, it.source, it.target, it.gold) for it in ledger.latest[-2:]] == [
        (Flow.BOUNTIES, Holder.TREASURY, Holder.BOUNTY, 1),
        (Flow.DEMOLITION, Holder.OUTSIDE, Holder.TREASURY, 160),
    ]
    assert ledger.totals[Flow.LOST] == 20  # gold on the way is totalled, but is given no entry


def test_the_books_set_out_each_kind_and_each_minute_and_the_latest_entry_first():
    world = make_world(buildings=[("house", 12, 3)], changes=EMPTY_CASTLE)
    do(world, Build("tower", (12, 10)))
    world.tick = 600
    do(world, Demolish(building(world, "house").id))
    books = report_books(world, crown(world))
    assert (books.income, books.spending) == ({Flow.DEMOLITION: 32}, {Flow.CONSTRUCTION: 250})
    assert [(it.income, it.spending) for it in books.minutes.values()] == [
        (0, 250),
        (0, 0),
        (32, 0),
    ]
    assert [it.flow for it in books.entries] == [Flow.DEMOLITION, Flow.CONSTRUCTION, Flow.FOUNDING]


@pytest.mark.parametrize(("treasury", "till"), [(1, 0), (0, 1), (-1, 1)])
def test_a_coin_that_moves_without_a_transfer_unbalances_the_books(treasury, till):
    world = make_world(buildings=[("market", 12, 3)])
    assert books_balance(world)
    crown(world).treasury.gold += treasury
    building(world, "market").till.gold += till
    assert not books_balance(world)


@pytest.mark.parametrize("gold", [-1, 2001])
def test_no_account_can_be_overdrawn(gold):
    world = make_world()
    with pytest.raises(ValueError, match="cannot pay"):
        transfer(world, crown(world).treasury, crown(world).ledger.outside, gold, Flow.THEFT)


def public_commands(base):
    own = set() if base is Command or base.__name__.startswith("_") else {base}
    return own.union(*map(public_commands, base.__subclasses__()))


def any_command(rng, world):
    def among(*groups):
        return rng.choice([-1, *(each for group in groups for each in group)])

    x, y, gold = rng.randrange(-2, 62), rng.randrange(-2, 32), rng.randrange(-20, 400)
    job, house = among(job.id for job in crown(world).jobs), among(world.buildings)
    weights = {
        Build(rng.choice(list(world.content.buildings)), (x, y)): 8,
        Upgrade(house): 1,
        Demolish(house): 0.3,
        LayRoad(tuple((x + step, y) for step in range(6))): 1,
        Hire(house): 6,
        SetHireFloor(house, rng.choice([None, gold])): 1,
        PostBounty(gold, among(world.units, world.buildings)): 4,
        PostBounty(gold, spot=(x + 0.5, y + 0.5)): 1,
        RaiseBounty(among(crown(world).bounties), gold): 1,
        CancelBounty(among(crown(world).bounties)): 1,
        OfferBountyTo(among(crown(world).bounties), rng.choice([(), ("ranger",), ("troll",)])): 1,
        PostRally(gold, spot=(x + 0.5, y + 0.5)): 1,
        HireHerald(among(crown(world).bounties)): 1,
        PlantKeepAway(gold, (x + 0.5, y + 0.5)): 1,
        RaiseKeepAway(among(crown(world).keep_aways), gold): 1,
        RemoveKeepAway(among(crown(world).keep_aways)): 1,
        PauseJob(job, rng.random() < 0.3): 1,
        MoveJob(job, x): 1,
        CancelJob(job): 1,
        SetTaxPolicy(rng.choice([20, 40, 150, gold]), rng.choice([9, 6, 4, -1])): 1,
        SetOnRounds(house, rng.random() < 0.7): 1,
        SetUrgent(house, rng.random() < 0.7): 2,
        RaiseWall(rng.choice(["wall", "gate"]), tuple((x, y + step) for step in range(4))): 0.5,
        Cast(rng.choice(list(world.content.spells)), (x + 0.5, y + 0.5)): 1,
        StartResearch(house, rng.choice(list(world.content.research))): 3,
        CancelResearch(house): 0.5,
        Resurrect(house, among(grave.id for grave in crown(world).graves)): 3,
        CallWave(): 0.2,
        Claim(house): 0.2,
        PayInstalment(x % 3): 0.2,
        GiveAnswer(x % 3, y % 3): 0.2,
        AnswerPetition(x % 3, y % 3): 0.2,
        TakeCharter(rng.choice([*world.content.charters])): 0.1,
        CryTourney(house, gold): 0.1,
        OpenFair(house): 0.1,
        Subscribe(house): 0.1,
        LiftFog(rng.random() < 0.3): 0.1,
        AddGold(gold): 0.2,
    }
    assert {type(each) for each in weights} == public_commands(Command)
    return rng.choices(list(weights), list(weights.values()))[0]


def calamity(rng, world):
    """Now and then a building falls, or a carrier dies where it stands."""
    if rng.random() < 0.01:
        rng.choice([it for it in world.town(crown(world)) if it.id != crown(world).castle]).hp = 0
    carriers = [it for it in world.units.values() if it.kind in CARRIERS and not it.inside]
    for carrier in carriers:
        if rng.random() < (0.03 if carrier.purse.gold or carrier.owed else 0.002):
            set_hp(world, carrier, 0)


def audit(world):
    """Each part of the books against the gold that is found by looking."""
    totals = crown(world).ledger.totals

    def total(flows):
        return sum(totals[flow] for flow in flows.split())

    tills = [each.till.gold for each in world.buildings.values()]
    flags = [*crown(world).bounties.values(), *crown(world).keep_aways.values()]
    pots = sum(each.pot.gold for each in flags)
    purses = sum(each.purse.gold for each in world.units.values())
    chests = sum(each.contents.gold for each in world.chests.values())
    books, treasury = report_books(world, crown(world)), crown(world).treasury.gold
    assert treasury == total(TREASURY_IN) - total(TREASURY_OUT) >= 0
    assert treasury == books.founding + sum(books.income.values()) - sum(books.spending.values())
    assert treasury - books.founding == sum(
        minute.income - minute.spending for minute in books.minutes.values()
    )
    assert 0 <= min(tills) <= max(tills) <= 600
    assert (
        pots == report_gold(world, crown(world)).in_bounties <= total("bounties") - total("rewards")
    )
    takings = total("gear supplies study leisure income caravans loot_levy")
    assert sum(crown(world).ledger.revenue.values()) == takings
    assert treasury + sum(tills) + pots + purses == -crown(world).ledger.outside.gold
    assert chests == -world.ledger.outside.gold


def misrule(world, seed, ticks, saves=0.0):
    """Returns the kingdom, which is another object if it has been saved and loaded."""
    rng, saver = random.Random(seed), random.Random(seed)
    for _ in range(ticks):
        if saver.random() < saves:
            world = reloaded(world)
        command, before = any_command(rng, world), crown(world).treasury.gold
        verdict = check(world, crown(world), command)
        issue(world, crown(world), command)
        if isinstance(verdict, Refusal) or verdict:
            assert before - crown(world).treasury.gold == (
                verdict if isinstance(verdict, int) else 0
            )
        calamity(rng, world)
        run(world)
        audit(world)
    return world


def crowded_kingdom(seed):
    guilds = [("warrior_guild", 10, 3), ("rogue_guild", 3, 10), ("ranger_guild", 9, 10)]
    shops = [("market", 16, 3, 3), ("smithy", 16, 10), ("house", 10, 17), ("tavern", 3, 17)]
    outposts = [("library", 21, 3), ("tax_office", 21, 10), ("tax_office", 44, 18)]
    posts = [("trading_post", 50, 18), ("trading_post", 50, 24)]
    posts += [("temple", 30, 18), ("necromancer_guild", 30, 9), ("cleric_guild", 36, 9)]
    world = make_world(
        (60, 30),
        changes=HASTY,
        paint=[("~", 26, 0, 2, 30), ("=", 0, 14, 60, 2), ("T", 0, 24, 12, 6)],
        buildings=[*guilds, *shops, *outposts, *posts, ("rat_warren", 18, 25), ("wolf_den", 53, 1)],
        gold=30000,
        seed=seed,
        mapped=True,
        random_events=True,
    )
    building(world, "castle").level = 2
    earn(world, building(world, "rogue_guild"), 200, Flow.INCOME)  # for the first collector
    return world


@pytest.mark.parametrize(
    "seed", [1, 2, *(pytest.param(seed, marks=pytest.mark.slow) for seed in range(3, 12))]
)
def test_under_random_commands_the_books_balance_and_a_save_cannot_be_observed(seed):
    world = misrule(crowded_kingdom(seed), seed, 600, saves=0.01)
    saved = misrule(reloaded(world), -seed, 120, saves=0.03)
    assert state_hash(misrule(world, -seed, 120)) == state_hash(saved)
    used = {flow for flow, total in crown(world).ledger.totals.items() if total}
    assert used >= {Flow.BOUNTIES, Flow.CONSTRUCTION, Flow.RECRUITING, Flow.REFUNDS}
    assert used >= {Flow.REWARDS, Flow.LOOT, Flow.LOOT_LEVY, Flow.COLLECTED}
    tally = crown(world).tally
    assert tally.buildings_lost
    assert tally.collectors_lost + tally.caravans_lost + tally.workers_lost
