"""The callings of the heroes of the faiths and the peoples, and the gold that they carry."""

from game.content.definitions.units import BountyKind, Pursuit
from game.rules.kingdom.combat.deaths import clear_the_fallen
from game.rules.kingdom.commands.bounties import PostBounty
from game.rules.kingdom.commands.construction import Build
from game.rules.kingdom.economy.loads import load_of
from game.rules.kingdom.economy.shops import serve
from game.rules.kingdom.entities.accounts import Flow
from game.rules.kingdom.events import EventKind
from game.rules.kingdom.scenario.lairs import hoard
from game.storage import codec
from tests.worlds import (
    FAR_SIGHT,
    QUIET,
    building,
    crown,
    do,
    give,
    is_alive,
    make_world,
    of_kind,
    pursuit,
    reloaded,
    run,
    run_until,
    set_hp,
    spawn,
    unit,
    units,
    view,
)

CHANGES = (
    *QUIET,
    FAR_SIGHT,
    """
    units: {dummy: {hp: 300}}
    buildings: {nest: {lair: {chest: 300}}}
    rules: {vocations: {caught_percent: 0}}
    """,
)


def world_of(land=(40, 30), changes=CHANGES, **level):
    return make_world(land, changes=changes, **level)


def brought(world):
    return crown(world).ledger.totals[Flow.HAULAGE]


def test_a_reeve_locks_a_till_against_a_rogue_and_gathers_its_arrears():
    world = world_of(buildings=[("market", 12, 3)], units=[("reeve", 13, 8)])
    market = building(world, "market")
    [locked] = of_kind(run_until(world, EventKind.TILL_LOCKED), EventKind.TILL_LOCKED)
    assert locked.amount == market.till.gold > 0
    assert view(world).report_till(market.id).locked_ticks
    give(world, market.till, 400)
    spawn(world, "rogue", 13, 8)
    assert not of_kind(run(world, 30), EventKind.TILL_ROBBED)
    set_hp(world, unit(world, "reeve"), 0)
    run(world)
    market.locked_until = 0
    run_until(world, EventKind.TILL_ROBBED, 200)


def test_a_cutpurse_gets_nothing_from_a_locked_till():
    world = world_of(buildings=[("market", 12, 3)], units=[("cutpurse", 13, 7)])
    give(world, building(world, "market").till, 300)
    building(world, "market").locked_until = 1000
    assert not of_kind(run(world, 40), EventKind.GOLD_STOLEN)


def test_no_sum_sends_a_reeve_against_a_lair():
    world = world_of(buildings=[("nest", 20, 9)], units=[("reeve", 12, 9)])
    do(world, PostBounty(1500, building(world, "nest").id))
    run(world, 25)
    [bounty] = crown(world).bounties.values()
    assert bounty.kind is BountyKind.DESTROY
    assert not bounty.pledged


def test_a_beastmaster_scents_a_stray_under_the_fog_and_runs_it_down():
    changes = (*QUIET, "units: {dummy: {hp: 10}}")
    world = world_of((60, 30), changes, units=[("beastmaster", 22, 12), ("dummy", 38, 12)])
    assert not world.is_seen(crown(world), unit(world, "dummy"))
    run_until(world, EventKind.SCENTED, 20)
    run_until(world, lambda: not units(world, "dummy"), 150)
    assert units(world, "hound")


def test_a_monk_is_given_offerings_far_away_and_tithes_them():
    world = world_of((40, 40), buildings=[("cleric_guild", 12, 3)])
    home = building(world, "cleric_guild")
    monk = spawn(world, "monk", 14, 14, home)
    run_until(world, EventKind.TITHED, 600)
    assert home.till.gold == crown(world).ledger.totals[Flow.OFFERINGS] > 0
    assert monk.purse.gold == 0


def test_a_witch_robs_a_hoard_under_its_guards_noses_and_it_fills_again():
    world = world_of(buildings=[("nest", 24, 9)], units=[("witch", 9, 9)])
    nest, witch = building(world, "nest"), unit(world, "witch")
    run(world, 10)
    guard = spawn(world, "orc_brute", 27, 14, nest)
    run_until(world, EventKind.LOADED, 300)
    assert hoard(world, nest) == view(world).report_building(nest.id).hoard == 180
    run_until(world, lambda: brought(world), 200)
    assert (brought(world), witch.purse.gold, guard.attackers) == (120, 0, [])
    assert hoard(world, nest) > 180


def test_a_stormcaller_runs_to_the_bigger_of_two_fights_and_lightning_leaps():
    crowd = [("dummy", 36, y) for y in (21, 23, 25)]
    fighters = [("warrior", 19, 10), ("dummy", 20, 10), ("warrior", 35, 23)]
    world = world_of(units=[*fighters, *crowd])
    run(world, 10)
    caller = spawn(world, "stormcaller", 12, 22)
    run_until(world, lambda: pursuit(caller) is Pursuit.BRAWL, 30)
    assert caller.hero.aim.spot[0] > 30
    run_until(world, lambda: caller.struck, 100)
    run(world, 6)
    assert [caller.id in it.attackers for it in units(world, "dummy")] == [False, True, True, True]


def test_a_reaper_finishes_the_wounded_but_not_a_boss():
    world = world_of(units=[("reaper", 9, 9)])
    set_hp(world, victim := spawn(world, "dummy", 11, 9), 120)
    run(world, 15)
    assert not is_alive(world, victim)
    boss = "units: {dummy: {hp: 300, boss: Chief}}"
    world = world_of(changes=(*QUIET, boss), units=[("reaper", 9, 9)])
    set_hp(world, victim := spawn(world, "dummy", 11, 9), 120)
    run(world, 15)
    assert 0 < world.hp(victim) < 120


def test_a_reaper_brings_home_the_purse_of_the_dead_and_others_leave_it():
    world = world_of(units=[("reaper", 9, 9), ("rogue", 20, 12), ("warrior", 21, 12)])
    give(world, unit(world, "warrior").purse, 250)
    set_hp(world, unit(world, "warrior"), 0)
    run_until(world, lambda: brought(world), 200)
    assert brought(world) == 250


def test_an_elf_pays_double_and_the_crown_has_its_share_of_that():
    world = world_of(buildings=[("smithy", 12, 3)], units=[("elf", 13, 8)])
    elf, smithy = unit(world, "elf"), building(world, "smithy")
    give(world, elf.purse, 250)
    serve(world, elf, smithy)
    assert (elf.hero.items, elf.purse.gold, smithy.till.gold) == ({"weapon": 1}, 50, 40)


def test_a_gnome_builds_as_fast_as_three_workers():
    world = world_of(units=[("gnome", 13, 8)])
    do(world, Build("house", (12, 4)))
    run_until(world, EventKind.BUILT, 50)  # a worker needs 90 ticks


def test_a_giant_carries_a_whole_till_home_and_eats_out_of_the_treasury():
    world = world_of(buildings=[("smithy", 20, 3)], units=[("giant", 6, 9)])
    give(world, building(world, "smithy").till, 600)
    run_until(world, lambda: brought(world), 300)
    run_until(world, EventKind.ATE, 100)
    assert crown(world).treasury.gold == 2000 + 600 - 100


def test_a_giant_minds_a_far_till_until_it_fills():
    world = world_of(buildings=[("market", 32, 22)], units=[("giant", 6, 9)])
    giant = unit(world, "giant")
    run_until(world, lambda: pursuit(giant) is Pursuit.HAUL, 100)
    assert giant.hero.aim.holds_back
    run_until(world, lambda: giant.carried, 600)


def test_a_giant_who_goes_hungry_thinks_of_leaving():
    world = world_of(units=[("giant", 6, 9)], gold=0)
    run_until(world, EventKind.HERO_RESTLESS, 400)


def test_a_load_is_kept_by_a_save_and_falls_where_its_bearer_dies():
    world = world_of(units=[("giant", 30, 20)])
    give(world, load_of(unit(world, "giant")), 300)
    copy = reloaded(world)
    assert view(copy).report_unit(unit(copy, "giant").id).load == 300
    run(world, 5)
    run(copy, 5)
    assert codec.encode(copy) == codec.encode(world)
    set_hp(world, unit(world, "giant"), 0)
    clear_the_fallen(world)
    assert [it.contents.gold for it in world.chests.values()] == [300]
    run(world)


def test_a_cutpurse_robs_a_load_before_a_purse():
    world = world_of(units=[("gnome", 20, 20), ("cutpurse", 21, 20)])
    gnome = unit(world, "gnome")
    give(world, load_of(gnome), 100)
    give(world, gnome.purse, 30)
    run_until(world, EventKind.GOLD_STOLEN, 50)
    assert (gnome.carried, gnome.purse.gold) == (0, 30)
