"""Statuses: how they stack and end, and what their flags do."""

import math

import pytest

from game import limits
from game.rules.kingdom.combat import stats
from game.storage import codec
from tests.worlds import (
    QUIET,
    afflict,
    is_alive,
    make_world,
    reloaded,
    run,
    run_until,
    set_hp,
    statuses,
    unit,
    units,
    view,
)

ARENA = """
rules: {combat: {monster_mend_ticks: 100000}}
units:
  post:  # a monster that stands still and cannot be killed quickly
    {name: Post, art: goblin, role: monster, hp: 5000, speed: 0.001, sight: 0,
     weapon: {attack: 1}, habit: {roams: 0}}
"""


def arena(keys="", units=(("warrior", 20.5, 15.5),), changes=()):
    status = f"statuses: {{hex: {{name: Hex, art: skull, {keys}}}}}"
    world = make_world(changes=[*QUIET, ARENA, status, *changes], units=units)
    return world, unit(world, units[0][0])


def blows_by(world, who, ticks):
    struck = set()
    for _ in range(ticks):
        run(world)
        struck.add(who.acted_at)
    return len([it for it in struck if it > world.tick - ticks])


@pytest.mark.parametrize(
    ("stacking", "strength", "until"),
    [("refresh", 3, 50), ("stronger", 3, 20), ("extend", 3, 70), ("stack", 4, 50)],
)
def test_a_second_status_follows_the_stacking_rule(stacking, strength, until):
    world, warrior = arena(f"stacking: {stacking}, most_strength: 4")
    afflict(world, warrior, "hex", 20, strength=3)
    afflict(world, warrior, "hex", 50, strength=2)
    assert [(it.strength, it.until) for it in world.statuses(warrior)] == [(strength, until)]


def test_a_status_changes_figures_until_it_ends():
    world, warrior = arena("modifiers: [{figure: attack, add: 2}, {figure: attack, percent: 200}]")
    plain = stats.attack(world, warrior)
    afflict(world, warrior, "hex", 10, strength=3)
    run(world, 9)
    assert stats.attack(world, warrior) == (plain + 6) * 2
    run(world, 2)
    assert (stats.attack(world, warrior), statuses(world, warrior)) == (plain, {})


def test_health_from_a_status_is_gained_at_once_and_its_loss_does_not_kill():
    world, warrior = arena("modifiers: [{figure: hp, add: 100}]")
    full = world.hp(warrior)
    afflict(world, warrior, "hex", 5)
    assert world.hp(warrior) == full + 100
    set_hp(world, warrior, 20)
    run(world, 7)
    assert (world.hp(warrior), stats.max_hp(world, warrior)) == (20, full)


def test_poison_ignores_armour_and_counts_once_for_each_point_of_strength():
    poison = "triggers: [{when: every, ticks: 5, effect: {attack: 3}}]"
    world, post = arena(poison, [("post", 20, 15)], ["units: {post: {defence: 50}}"])
    afflict(world, post, "hex", 21, strength=2)
    run(world, 40)
    assert world.hp(post) == 5000 - 4 * 6


def test_a_kill_by_poison_is_the_poisoners():
    poison = "triggers: [{when: every, ticks: 1, effect: {attack: 500}}]"
    fighters = [("warrior", 10, 15), ("dummy", 35, 25)]
    world, warrior = arena(poison, fighters, ["units: {dummy: {habit: {experience: 7}}}"])
    afflict(world, unit(world, "dummy"), "hex", by=warrior)
    run(world, 3)
    assert (units(world, "dummy"), warrior.hero.experience) == ([], 7)


def test_the_stunned_neither_strike_nor_walk_and_then_recover():
    world, wolf = arena("flags: [stunned]", [("dire_wolf", 24, 15), ("worker", 20, 15)])
    afflict(world, wolf, "hex", 20)
    assert (blows_by(world, wolf, 19), world.position(wolf)) == (0, (24, 15))
    run(world, 10)
    assert world.position(wolf) != (24, 15)


def test_the_rooted_stand_but_still_strike():
    world, warrior = arena("flags: [rooted]", [("warrior", 20, 15), ("goblin", 23, 15)])
    goblin = unit(world, "goblin")
    afflict(world, warrior, "hex")
    run_until(world, lambda: not is_alive(world, goblin) or warrior.struck, 60)
    assert math.dist(world.position(warrior), (20, 15)) < 0.5


def test_the_afraid_run_from_what_frightened_them():
    world, goblin = arena("flags: [afraid]", [("goblin", 21, 15), ("warrior", 20, 15)])
    warrior = unit(world, "warrior")
    afflict(world, goblin, "hex", by=warrior)
    assert blows_by(world, goblin, 25) == 0
    assert world.position(goblin)[0] > 24


def test_the_charmed_fight_their_own_side_and_are_left_alone():
    fighters = [("goblin", 22, 15), ("post", 24, 15), ("warrior", 18, 15)]
    world, goblin = arena("flags: [charmed]", fighters)
    afflict(world, goblin, "hex", by=unit(world, "warrior"))
    run(world, 100)
    assert goblin.struck == unit(world, "post").id
    assert unit(world, "warrior").id not in goblin.attackers


def test_the_hidden_are_not_seen_or_attacked_until_they_strike():
    fighters = [("goblin", 25, 15), ("warrior", 20, 15)]
    world, goblin = arena("flags: [hidden], ends_on: [hit]", fighters)
    warrior = unit(world, "warrior")
    afflict(world, goblin, "hex")
    while not goblin.struck:
        assert goblin.id not in view(world).survey().units
        assert not warrior.struck
        assert world.tick < 100
        run(world)
    assert goblin.id in view(world).survey().units


def test_immunity_and_replacement():
    world, post = arena(
        "replaces: [haste]", [("post", 20, 15)], ["units: {post: {immune_to: [slowness]}}"]
    )
    for name in ("haste", "slowness", "hex"):
        afflict(world, post, name)
    assert statuses(world, post) == {"hex": 1}


def test_one_status_too_many_replaces_the_one_that_would_end_first():
    names = [f"hex{each}" for each in range(limits.STATUSES + 1)]
    many = "statuses: {" + ", ".join(f"{it}: {{name: Hex, art: skull}}" for it in names) + "}"
    world, warrior = arena(changes=[many])
    for name in names:
        afflict(world, warrior, name, 10 if name == "hex3" else 99)
    assert list(statuses(world, warrior)) == [it for it in names if it != "hex3"]


def test_a_save_keeps_statuses_and_plays_on_alike():
    poison = "triggers: [{when: every, ticks: 3, chance_percent: 50, effect: {attack: 3}}]"
    world, warrior = arena(poison, [("warrior", 20, 15), ("post", 22, 15)])
    afflict(world, warrior, "hex", 30, by=unit(world, "post"))
    afflict(world, warrior, "shield", 90, strength=5)
    run(world, 4)
    copy = reloaded(world)
    assert run(world, 40) == run(copy, 40)
    assert codec.encode(world) == codec.encode(copy)
