"""The herald, who carries spell range to a fight."""

import math

from game.rules.kingdom.commands import Why
from game.rules.kingdom.commands.bounties import PostBounty
from game.rules.kingdom.commands.heralds import HireHerald
from game.rules.kingdom.commands.keep_away import PlantKeepAway
from game.rules.kingdom.commands.spells import Cast
from game.rules.kingdom.entities import Step
from game.rules.kingdom.events import EventKind
from game.storage.codec import state_hash
from tests.worlds import (
    FAR_SIGHT,
    QUIET,
    apart,
    building,
    crown,
    do,
    is_alive,
    make_world,
    of_kind,
    reloaded,
    run,
    run_until,
    set_hp,
    spawn,
    unit,
    view,
)

DEN = "buildings: {nest: {levels: [{hp: 900}], lair: {brood: [dire_wolf], sallies: [5]}}}"


def against_a_far_lair():
    world = make_world(
        (80, 24),
        changes=[*QUIET, FAR_SIGHT, DEN],
        buildings=[("nest", 70, 10)],
        units=[("warrior", x, 12) for x in (8, 10, 12, 14)],
        gold=3000,
    )
    nest = building(world, "nest")
    do(world, PostBounty(1200, nest.id))
    [bounty] = crown(world).bounties
    return world, nest, bounty


def with_a_herald():
    world, nest, bounty = against_a_far_lair()
    do(world, HireHerald(bounty))
    return world, nest, bounty, unit(world, "herald")


def test_he_marches_behind_the_band_brings_spells_to_the_fight_and_then_leaves():
    world, nest, _, herald = with_a_herald()
    assert crown(world).treasury.gold == 3000 - 1200 - world.rules.heralds.price
    bolt = Cast("lightning", nest.footprint.door)
    assert view(world).objection(bolt) is Why.OUT_OF_RANGE
    run_until(world, lambda: nest.hurt_at > 0)
    run(world, 10)
    assert view(world).is_in_range(bolt.spot)
    assert nest.footprint.gap(world.position(herald)) > 3
    run_until(world, EventKind.BOUNTY_WON)
    events = run_until(world, lambda: not is_alive(world, herald))
    assert not of_kind(events, EventKind.HERALD_FELL)


def test_his_range_dies_with_him_and_another_can_be_hired():
    world, nest, bounty, herald = with_a_herald()
    assert view(world).objection(HireHerald(bounty)) is Why.HAS_HERALD
    run_until(world, lambda: view(world).is_in_range(nest.footprint.door))
    set_hp(world, herald, 0)
    assert of_kind(run(world), EventKind.HERALD_FELL)
    assert not view(world).is_in_range(nest.footprint.door)
    do(world, HireHerald(bounty))


def test_during_a_retreat_he_waits_outside_the_ring():
    world, nest, _, herald = with_a_herald()
    run_until(world, lambda: nest.hurt_at > 0)
    do(world, PlantKeepAway(500, nest.footprint.centre))
    run(world, 200)
    run_until(world, lambda: herald.route is None, 40)  # he may be dodging a wolf just now
    assert 9 < math.dist(world.position(herald), nest.footprint.centre) < 25


def test_he_runs_from_an_enemy():
    world, _, _, herald = with_a_herald()
    run_until(world, lambda: world.position(herald)[0] > 20)
    x, y = world.position(herald)
    dummy = spawn(world, "dummy", x + 1.5, y)
    run(world, 10)
    assert apart(world, herald, dummy) > 3


def test_chased_from_his_post_in_a_retreat_he_does_not_turn_straight_back():
    world, nest, _, herald = with_a_herald()
    run_until(world, lambda: nest.hurt_at > 0)
    do(world, PlantKeepAway(500, nest.footprint.centre))
    run_until(world, lambda: herald.task.step is Step.FLEEING)
    run_until(world, lambda: herald.task.step is not Step.FLEEING)
    nearest = world.position(herald)[0]
    for _ in range(18):
        run(world, 5)
        assert world.position(herald)[0] < nearest + 1


def test_having_run_he_lies_low_while_the_enemy_is_in_sight_but_not_for_ever():
    world, _, _, herald = with_a_herald()
    run_until(world, lambda: world.position(herald)[0] > 30)
    x, y = world.position(herald)
    dummy = spawn(world, "dummy", x - 1, y + 2)
    run_until(world, lambda: herald.task.step is Step.HIDING)
    run(world, 50)
    assert herald.task.step is Step.HIDING
    assert apart(world, herald, dummy) > 5
    run_until(world, lambda: herald.task.step is Step.MARCHING, 60)


def test_he_goes_only_where_there_will_be_a_fight():
    world = make_world((80, 24), changes=QUIET)
    do(world, PostBounty(50, spot=(70, 20)))
    [bounty] = crown(world).bounties
    assert view(world).objection(HireHerald(bounty)) is Why.NO_FIGHT


def test_a_save_keeps_him_on_the_march():
    world, _, _, _ = with_a_herald()
    run(world, 80)
    copy = reloaded(world)
    for each in (world, copy):
        run(each, 80)
    assert state_hash(copy) == state_hash(world)
