"""Holdings: claiming them, what each yields, the raids that they draw, and winning them back."""

import pytest

from game.content.definitions.checks import content_problems
from game.play.far_income import far_income_share
from game.rules.kingdom.commands import Why
from game.rules.kingdom.commands.claims import Claim
from game.rules.kingdom.commands.construction import Demolish, Upgrade
from game.rules.kingdom.economy.tills import earn
from game.rules.kingdom.entities import NEUTRAL
from game.rules.kingdom.entities.accounts import Flow
from game.rules.kingdom.events import EventKind
from game.storage.codec import state_hash
from tests.worlds import (
    EMPTY_CASTLE,
    FAR_SIGHT,
    NO_ONES,
    building,
    crown,
    do,
    give,
    make_content,
    make_world,
    of_kind,
    place,
    reloaded,
    run,
    run_until,
    set_hp,
    spawn,
    view,
)

SOON = """
rules: {holdings: {warning_seconds: 4, raid_distance: 10}}
buildings:
  mine:
    levels: [{hp: 40, income: 600}, {hp: 50, price: 100}]
    holding: {raids: {units: [goblin], first_seconds: 6, strength: 63, growth: 0}}
"""
CHARTER = """
difficulties:
  normal:
    modifiers:
      - {figure: price, percent: 50, of: [holdings]}
      - {figure: income, percent: 200, of: [holdings]}
      - {figure: raids, percent: 0, of: [holdings]}
"""


def land(kind, *changes, keys=NO_ONES, **level):
    placed = [(kind, 36, 10, keys)]
    changes = [FAR_SIGHT, *changes]
    world = make_world((60, 24), buildings=placed, changes=changes, mapped=True, **level)
    return world, building(world, kind)


def claimed(kind, *changes, **level):
    world, holding = land(kind, *changes, **level)
    do(world, Claim(holding.id))
    return world, holding


def test_a_holding_earns_only_once_it_is_claimed():
    world, mine = land("mine", EMPTY_CASTLE, SOON, CHARTER)
    run(world, 150)
    assert not mine.till.gold
    do(world, Claim(mine.id))
    assert crown(world).ledger.totals[Flow.PAYMENTS] == world.building_type(mine).holding.price // 2
    events = run(world, 150)
    assert mine.till.gold == 600
    assert not of_kind(events, EventKind.HOLDING_THREATENED)
    assert view(world).check(Demolish(mine.id)).why is Why.NEEDED


def test_guards_bar_a_claim_and_leave_the_holding_whole():
    world, house = land("toll_house", keys={**NO_ONES, "guards": ["goblin", "goblin"]})
    run(world, 40)
    assert view(world).check(Claim(house.id)).why is Why.ENEMY_NEAR
    assert house.hurt_at < 0
    assert [it.hurt_at < 0 for it in world.monsters()] == [True, True]


def test_a_raid_is_announced_takes_the_holding_and_is_driven_out():
    world, mine = claimed("mine", EMPTY_CASTLE, SOON)
    give(world, mine.till, 70)
    run_until(world, EventKind.HOLDING_THREATENED)
    (threat,) = view(world).report_threats()
    assert (threat.ward, threat.units, threat.ticks_left) == (mine.id, (("goblin", 3),), 20)
    assert threat.at[0] > mine.footprint.x, "it gathers on the side away from the castle"

    twin = reloaded(world)
    for each in (world, twin):
        run_until(each, EventKind.HOLDING_OVERRUN)
    assert state_hash(twin) == state_hash(world)
    assert mine.owner == NEUTRAL
    assert sum(it.contents.gold for it in world.chests.values()) >= 70
    run(world, 40)
    assert view(world).check(Claim(mine.id)).why is Why.ENEMY_NEAR

    for squatter in world.monsters():
        set_hp(world, squatter, 0)
    run(world)
    assert view(world).check(Claim(mine.id)) == world.building_type(mine).holding.price // 2
    do(world, Claim(mine.id))
    assert mine.owner == 1


def test_a_deeper_mine_draws_more_and_only_the_roster_comes():
    world, mine = claimed("mine", EMPTY_CASTLE, SOON, roster=["giant_rat", "gnashtooth"])
    shallow = reloaded(world)
    mine.level = 2
    bands = []
    for each in (shallow, world):
        run_until(each, EventKind.HOLDING_THREATENED)
        bands.append(dict(view(each).report_threats()[0].units))
    assert [*bands[0]] == [*bands[1]] == ["giant_rat"]
    assert bands[1]["giant_rat"] > bands[0]["giant_rat"]


def test_a_hamlet_grows_only_in_peace():
    world, hamlet = claimed("hamlet", "buildings: {hamlet: {holding: {grows_seconds: 4}}}")
    assert view(world).check(Upgrade(hamlet.id)).why is Why.TOP_LEVEL
    run(world, 15)
    hamlet.hurt_at = world.tick
    run(world, 15)
    assert hamlet.level == 1
    run(world, 10)
    assert hamlet.level == 2


def test_a_hero_pays_the_toll_once_in_passing():
    world, house = claimed("toll_house", EMPTY_CASTLE)
    hero = spawn(world, "warrior", 35.5, 13.5)
    give(world, hero.purse, 100)
    for _ in range(10):
        place(world, hero, 35.5, 13.5)
        run(world)
    toll = world.building_type(house).holding.toll.hero
    assert (house.till.gold, hero.purse.gold) == (toll, 100 - toll)


def test_a_mills_mule_earns_more_with_each_safe_trip():
    world, mill = land("mill", paint=[("=", 3, 7, 36, 9)])
    assert not mill.residents
    do(world, Claim(mill.id))
    first, second = (
        of_kind(run_until(world, EventKind.CARAVAN_PAID), EventKind.CARAVAN_PAID)[0].amount
        for _ in range(2)
    )
    assert second == first * 110 // 100
    run_until(world, lambda: not world.units[mill.residents[0]].inside)
    spawn(world, "dire_wolf", *world.position(world.units[mill.residents[0]]))
    run_until(world, EventKind.CARAVAN_ATTACKED)
    assert not mill.safe_trips


def test_gold_from_a_far_till_is_counted_apart():
    world, ruin = claimed("old_ruin")
    earn(world, ruin, 100, Flow.INCOME)
    run_until(world, EventKind.TAXES_DELIVERED)
    assert far_income_share(view(world)) == 1


@pytest.mark.parametrize(
    ("change", "words"),
    [
        ("mine: {levels: [{hp: 9, price: 9}], holding: {raids: {units: [goblin]}}}", "not built"),
        ("mine: {holding: {raids: {units: [warrior]}}}", "warrior"),
        ("toll_house: {till: false}", "add `till: true`"),
    ],
)
def test_a_faulty_holding_is_explained(change, words):
    problems = content_problems(make_content(f"buildings: {{{change}}}"))
    assert any(words in cause for _, cause in problems)
