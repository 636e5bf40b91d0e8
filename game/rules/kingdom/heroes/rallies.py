"""Holding the ground at a rally flag."""

import math
from itertools import islice

from game.content.geometry import Point
from game.physics.portable import direction
from game.rules.kingdom.combat import stats
from game.rules.kingdom.combat.attacks import fight
from game.rules.kingdom.combat.targets import can_strike
from game.rules.kingdom.entities import Bounty, Step, Task, Unit
from game.rules.kingdom.heroes.guarding import is_at_the_rally
from game.rules.kingdom.movement.routes import Walk, walk_to
from game.rules.kingdom.movement.senses import foes_of
from game.rules.kingdom.world import World

_FOES_TRIED = 12
_GOLDEN_ANGLE = math.pi * (3 - math.sqrt(5))
_SPACING, _AT_ITS_POST = 1.2, 0.8
_OUTERMOST = 0.7  # of the ring's radius


def hold_the_rally(world: World, unit: Unit, rally: Bounty) -> Walk:
    """Fight any enemy in the ring, and otherwise stand at its own place there."""
    here, grid, weapon = world.position(unit), world.grid_of(unit), stats.weapon(world, unit)
    farthest = math.dist(here, rally.spot) + world.rules.bounties.rally_radius
    for foe in islice(foes_of(world, unit, farthest), _FOES_TRIED):
        there = world.position(foe)
        is_fair = can_strike(world, weapon, foe) and grid.joined(here, there)
        if is_fair and is_at_the_rally(world, rally, there):
            unit.task = Task(Step.FIGHTING, foe.id)
            return fight(world, unit, foe)
    post = grid.nearest_open(_post(world, unit, rally), grid.region_at(here))
    if not is_at_the_rally(world, rally, post):
        post = grid.nearest_open(rally.spot, grid.region_at(here))
    if not is_at_the_rally(world, rally, post):
        return Walk.NO_WAY
    if is_at_the_rally(world, rally, here) and world.bodies.baulked[unit.slot]:
        unit.route = None  # others are in the way, and this is near enough
        return Walk.ARRIVED
    return walk_to(world, unit, post, _AT_ITS_POST)


def _post(world: World, unit: Unit, rally: Bounty) -> Point:
    """Places wind outwards from the flag, so that the first comers stand in the middle."""
    place = rally.pledged.index(unit.id) + 1
    reach = min(_SPACING * math.sqrt(place), world.rules.bounties.rally_radius * _OUTERMOST)
    (x, y), (east, south) = rally.spot, direction(place * _GOLDEN_ANGLE)
    return x + east * reach, y + south * reach
