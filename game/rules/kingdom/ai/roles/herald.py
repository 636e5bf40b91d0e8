"""A herald follows a bounty's takers, keeps behind their line, and goes home without them."""

import math

from game.content.definitions.units import BountyKind
from game.content.fields import TICKS_PER_SECOND
from game.rules.kingdom.ai.roles.common import go_home
from game.rules.kingdom.combat.stats import sight
from game.rules.kingdom.entities import Bounty, Step, Task, Unit
from game.rules.kingdom.heroes.bounties import takers
from game.rules.kingdom.heroes.heralds import bounty_served
from game.rules.kingdom.heroes.keep_away import is_called_off
from game.rules.kingdom.movement.routes import drop_route, keep_near, run_for, walk_to
from game.rules.kingdom.movement.senses import threat_to
from game.rules.kingdom.town.population import refuge
from game.rules.kingdom.world import World

_CLEAR_OF_IT = 1.5  # times his caution, at which he stops running


def act(world: World, unit: Unit) -> None:
    rules, bounty = world.rules.heralds, bounty_served(world.crown_of(unit), unit)
    caution = rules.caution * (_CLEAR_OF_IT if unit.task.step is Step.FLEEING else 1)
    if threat := threat_to(world, unit, caution):
        unit.task = Task(Step.HIDING if unit.inside else Step.FLEEING)
        run_for(world, unit, refuge(world, unit), threat)
    elif bounty and _lies_low(world, unit, bounty):
        drop_route(world, unit)
    elif bounty and (band := [it for it in takers(world, bounty) if not it.inside]):
        unit.task = Task(Step.MARCHING)
        _follow(world, unit, bounty, band)
    elif bounty and _would_wait(world, unit, bounty):
        unit.task = Task(Step.MARCHING)
        if is_called_off(world.crown_of(unit), bounty):  # behind those who wait outside the ring
            flags = world.rules.keep_away
            walk_to(world, unit, bounty.spot, flags.radius + flags.margin + rules.behind)
        else:
            drop_route(world, unit)
    else:
        go_home(world, unit)


def _lies_low(world: World, unit: Unit, bounty: Bounty) -> bool:
    """Having run, he lets his pursuer go well away, or he would walk straight back into its reach.

    During a retreat he is in no hurry, and waits even once it is out of sight.
    """
    if unit.inside:
        return False
    if unit.task.step is Step.FLEEING:
        patience = world.rules.heralds.lie_low_seconds * TICKS_PER_SECOND
        unit.task = Task(Step.HIDING, until=world.tick + patience)
    if unit.task.step is not Step.HIDING or world.tick >= unit.task.until:
        return False
    if is_called_off(world.crown_of(unit), bounty):
        return _would_wait(world, unit, bounty)
    return bool(threat_to(world, unit, sight(world, unit)))


def _would_wait(world: World, unit: Unit, bounty: Bounty) -> bool:
    """He waits out a short lapse, such as a stop for loot, and a retreat once clear of its ring."""
    crown, here, rules = world.crown_of(unit), world.position(unit), world.rules
    rings = crown.keep_aways.values()
    if any(math.dist(here, it.spot) < it.radius + rules.keep_away.margin for it in rings):
        return False
    is_a_lapse = world.tick - bounty.wanted_at <= 2 * rules.combat.grudge_ticks
    return is_a_lapse or is_called_off(crown, bounty)


def _follow(world: World, unit: Unit, bounty: Bounty, band: list[Unit]) -> None:
    behind, expedition = world.rules.heralds.behind, bounty.expedition
    if expedition and not expedition.party:
        walk_to(world, unit, expedition.muster, world.rules.expeditions.muster_radius)
    elif bounty.kind is BountyKind.RALLY:
        walk_to(world, unit, bounty.spot, behind)
    elif unit.inside or math.dist(world.position(unit), bounty.destination) > behind + 2:
        keep_near(world, unit, _leader(world, unit, bounty, band), behind)


def _leader(world: World, unit: Unit, bounty: Bounty, band: list[Unit]) -> Unit:
    """Of the foremost heroes, the one nearest to him, so that he never walks through the fight."""
    left = {it.id: math.dist(world.position(it), bounty.destination) for it in band}
    line = min(left.values()) + world.rules.heralds.behind / 2
    front = (it for it in band if left[it.id] <= line)
    return min(front, key=lambda it: math.dist(world.position(it), world.position(unit)))
