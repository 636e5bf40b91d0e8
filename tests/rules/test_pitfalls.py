"""Scenes in which heroes of this kind of game are known to make fools of themselves."""

import math
from itertools import groupby

import pytest

from game.content.definitions.units import Pursuit
from game.rules.kingdom.commands.bounties import PostBounty
from game.rules.kingdom.commands.construction import Build
from game.rules.kingdom.economy.gold import transfer
from game.rules.kingdom.entities.accounts import Flow
from game.rules.kingdom.events import EventKind
from tests.worlds import (
    DUMMY,
    FAR_SIGHT,
    QUIET,
    UNARMED_CASTLE,
    afflict,
    building,
    crown,
    do,
    hero_of_level,
    make_world,
    march,
    of_kind,
    pursuit,
    run,
    run_until,
    set_hp,
    spawn,
    unit,
)


@pytest.mark.parametrize("kind", ["warrior", "wizard", "necromancer"])
@pytest.mark.parametrize("early", range(-2, 3))
def test_a_target_may_die_on_the_very_tick_that_its_attacker_arrives(kind, early):
    def scene():
        world = make_world(changes=[*QUIET, FAR_SIGHT], units=[(kind, 10, 15), ("dummy", 25, 15)])
        do(world, PostBounty(300, unit(world, "dummy").id))
        return world, unit(world, kind), unit(world, "dummy")

    rehearsal, hero, _ = scene()
    run_until(rehearsal, lambda: hero.struck)
    world, hero, dummy = scene()
    run(world, rehearsal.tick - 1 - early)
    set_hp(world, dummy, 0)
    run(world, 5)
    where = world.position(hero)
    assert (crown(world).bounties, world.projectiles, hero.task.target) == ({}, [], 0)
    assert pursuit(hero) not in (Pursuit.BOUNTY, Pursuit.HUNT)
    run_until(world, lambda: math.dist(world.position(hero), where) > 2, 120)


@pytest.mark.parametrize("kind", ["rogue", "dire_wolf", "dwarf"])
@pytest.mark.parametrize("count", [1, 6])
def test_hasted_units_take_a_hairpin_without_orbiting(kind, count):
    hairpin = [
        ("#", 14, 10, 22, 7),
        ("=", 14, 12, 20, 1),
        ("=", 33, 12, 1, 3),
        ("=", 14, 14, 20, 1),
        ("#", 0, 13, 14, 1),
        ("#", 36, 13, 4, 1),
    ]
    world = make_world(changes=QUIET, paint=hairpin)
    runners = [spawn(world, kind, 13.5 - place, 12.5) for place in range(count)]
    errands, walked = [(each, (8.5, 14.5 + place)) for place, each in enumerate(runners)], 0
    for each in runners:
        afflict(world, each, "haste")
    for _ in range(130):
        errands = march(world, errands, 1)
        walked += sum(math.hypot(*world.bodies.stride[each.slot]) for each, _ in errands)
    assert not errands
    assert walked / count < (47 + count / 2) * 1.1  # the length of the way


def test_a_hero_whose_buff_is_always_ready_still_moves_and_strikes():
    ready = "skills: {war_cry: {cooldown_ticks: 1, effect: {ticks: 12}}}"
    world = make_world((60, 20), changes=[*QUIET, FAR_SIGHT, ready], units=[("dummy", 50, 10)])
    hero_of_level(world, "warrior", 10, 10, 4)
    do(world, PostBounty(300, unit(world, "dummy").id))
    events = run_until(world, EventKind.BOUNTY_WON, 220)
    assert [event.subject for event in of_kind(events, EventKind.SKILL_USED)].count("war_cry") > 1


def test_even_a_buff_that_ends_at_once_cannot_keep_a_hero_from_striking():
    ready = "skills: {war_cry: {cooldown_ticks: 1, effect: {ticks: 1}}}"
    world = make_world(changes=[*QUIET, ready], units=[("dummy", 14, 10)])
    hero_of_level(world, "warrior", 10, 10, 4)
    run_until(world, EventKind.DIED, 150)


def test_a_damaged_guild_that_no_one_repairs_is_not_guarded_for_ever():
    world = make_world(
        (80, 60),
        changes=QUIET,
        buildings=[("warrior_guild", 14, 10)],
        units=[("giant_rat", 20, 11)],
    )
    guild = building(world, "warrior_guild")
    warrior = spawn(world, "warrior", 10, 18, guild)
    guild.hp = 200
    run_until(world, lambda: pursuit(warrior) is Pursuit.DEFEND)
    run_until(world, EventKind.DIED)
    run_until(world, lambda: guild.footprint.gap(world.position(warrior)) > 12, 150)
    assert guild.hp <= 200


def test_a_hero_between_two_equal_bounties_wins_one_and_then_the_other():
    world = make_world((100, 20), castle=(47, 2), changes=QUIET, units=[("warrior", 50, 12)])
    for x in (10.5, 89.5):
        do(world, PostBounty(200, spot=(x, 12.5)))
    hero, aims = unit(world, "warrior").hero, []
    while crown(world).bounties and world.tick < 400:
        aims.append(hero.aim and hero.aim.key)
        run(world)
    assert not crown(world).bounties
    assert len([aim for aim, _ in groupby(filter(None, aims))]) == 2


def test_a_lure_that_comes_and_goes_does_not_turn_a_hero_to_and_fro():
    world = make_world(
        (100, 30),
        changes=[*QUIET, FAR_SIGHT, "rules: {judgement: {commitment: 0}}"],
        units=[("warrior", 50, 15)],
        chests=[(20.5, 15.5, 300), (80.5, 15.5, 300)],
    )
    hero, (one, other), aims = unit(world, "warrior").hero, world.chests.values(), []
    for turn in range(8):  # now one is the richer, now the other
        richer, poorer = (one, other) if turn % 2 else (other, one)
        transfer(world, poorer.contents, richer.contents, poorer.contents.gold - 100, Flow.DROPPED)
        run(world, 10)
        aims.append(hero.aim.key)
    assert len([aim for aim, _ in groupby(aims)]) <= 2


def test_the_crew_does_not_dither_where_a_monster_passes_in_and_out_of_sight():
    world = make_world(
        (70, 30), changes=[UNARMED_CASTLE, DUMMY], mapped=True, units=[("dummy", 52, 10)]
    )
    do(world, Build("house", (48, 9)))
    do(world, Build("house", (12, 14)))
    [built] = of_kind(run_until(world, EventKind.BUILT, 900), EventKind.BUILT)
    assert (built.at, world.stuck_units) == ((13, 15), 0)


def test_a_lone_defender_waits_for_help_rather_than_walk_into_a_war_band():
    band = [("dummy", 90, y) for y in range(12, 17)]
    strong = "units: {dummy: {weapon: {attack: 9}, hp: 50}}"
    world = make_world(
        (120, 30),
        changes=[*QUIET, FAR_SIGHT, strong],
        buildings=[("house", 86, 14)],
        units=[*band, ("warrior", 76, 18)],
    )
    first = unit(world, "warrior")
    for y in range(10, 15):
        hero_of_level(world, "warrior", 45, y, 3)
    run(world, 60)
    assert (pursuit(first), first.struck) == (Pursuit.DEFEND, 0)
    run_until(world, lambda: first.struck, 200)
