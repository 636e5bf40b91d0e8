"""A great attack is marked on the ground first, and heroes step out by their wits and courage."""

import math

import pytest

from game.rules.kingdom.events import EventKind
from game.storage.codec import state_hash
from tests.worlds import (
    QUIET,
    afflict,
    hero_of_level,
    make_world,
    of_kind,
    reloaded,
    run,
    run_until,
    set_hp,
    unit,
    view,
)

BRUTE = """
skills:
  slam: {name: Slam, art: fist, effect: {attack: 60, radius: 2.6}, warning_ticks: 16, reach: 8,
         cooldown_ticks: 900}
units:
  brute: {name: Brute, art: troll, role: monster, hp: 9000, speed: 0.001, weapon: {attack: 1},
          skills: {slam: 1}, habit: {roams: 0}, sight: 9}
  stake: {name: Stake, art: warrior, role: follower, hp: 500, speed: 0.001, weapon: {attack: 1}}
rules: {judgement: {flee_odds: 1000}}
"""
THROWN = "skills: {slam: {projectile: boulder}}"


def marked(*others, changes=()):
    world = make_world(changes=[*QUIET, BRUTE, *changes], units=[("brute", 25, 20), *others])
    run_until(world, EventKind.ATTACK_MARKED, 20)
    return world


def slams(events):
    return [it.entity for it in of_kind(events, EventKind.HIT) if it.amount > 40]


@pytest.mark.parametrize("changes", [[], [THROWN]])
def test_it_is_shown_at_once_and_lands_only_when_its_warning_is_over(changes):
    world = marked(("stake", 26.2, 20), changes=changes)
    [mark] = view(world).survey().marks
    assert (mark.radius, mark.lands_at - world.tick, mark.is_hostile) == (2.6, 16, True)
    assert not slams(run(world, 15))
    assert slams(run(world)) == [unit(world, "stake").id]
    assert not view(world).survey().marks


def test_it_is_aimed_at_the_thickest_knot_within_its_reach():
    world = marked(("stake", 26.2, 20), ("stake", 19, 20), ("stake", 19, 21.5))
    [mark] = view(world).survey().marks
    assert math.dist(mark.at, (19, 20.75)) < 1
    assert len(slams(run(world, 16))) == 2


@pytest.mark.parametrize("stop", ["stun", "death"])
def test_it_comes_to_nothing_if_its_user_is_stopped(stop):
    world = marked(("stake", 26.2, 20))
    brute = unit(world, "brute")
    afflict(world, brute, "stun", 3) if stop == "stun" else set_hp(world, brute, 0)
    assert not slams(run(world, 20))


@pytest.mark.parametrize(
    ("kind", "level", "is_hit"), [("warrior", 1, True), ("warrior", 12, False), ("rogue", 1, False)]
)
def test_the_seasoned_and_the_cautious_step_out_and_a_bold_novice_does_not(kind, level, is_hit):
    world = make_world(changes=[*QUIET, BRUTE], units=[("brute", 25, 20)])
    hero = hero_of_level(world, kind, 26.2, 20, level)
    run_until(world, EventKind.ATTACK_MARKED, 20)
    assert bool(slams(run(world, 17))) is is_hit
    since = world.tick
    run_until(world, lambda: hero.struck_at > since or is_hit, 30)


def test_a_hero_stands_still_for_its_own_though_its_foe_is_gone():
    slams_too = "units: {warrior: {skills: {slam: 1}}}"
    party = [("warrior", 25, 20), ("dummy", 26.2, 20)]
    world = make_world(changes=[*QUIET, BRUTE, slams_too], units=party)
    run_until(world, EventKind.ATTACK_MARKED, 40)
    set_hp(world, unit(world, "dummy"), 0)
    stood = world.position(unit(world, "warrior"))
    run(world, 15)
    assert math.dist(stood, world.position(unit(world, "warrior"))) < 0.3


def test_a_mark_under_the_fog_is_not_shown():
    world = marked(("stake", 26.2, 20))
    set_hp(world, unit(world, "stake"), 0)
    run(world, 2)
    assert world.marked_attacks
    assert not view(world).survey().marks


def test_a_save_keeps_it():
    world = marked(("stake", 26.2, 20), changes=[THROWN])
    copy = reloaded(world)
    assert slams(run(copy, 16)) == slams(run(world, 16)) != []
    assert state_hash(copy) == state_hash(world)
