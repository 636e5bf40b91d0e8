"""Standing guard over a building, a walker or a rally flag, and how such a watch is paid."""

import math
from collections.abc import Callable
from functools import partial

from game.content.definitions.units import WATCHES, BountyKind
from game.content.geometry import Point, gap_to_line
from game.rules.kingdom.crown import Crown
from game.rules.kingdom.entities import Bounty, Building, Target, Unit
from game.rules.kingdom.heroes.bounties import call_off, settle, takers
from game.rules.kingdom.heroes.careers import living_heroes
from game.rules.kingdom.movement.journeys import has_a_way_to_go
from game.rules.kingdom.world import World


def find_ward(world: World, ward: int) -> Target | None:
    return world.units.get(ward) or world.buildings.get(ward)


def is_on_the_beat(world: World, ward: Target, at: Point) -> bool:
    """Whether a point is in the area guarded for a ward.

    For a caravan that is its whole road, since no hero can keep up with a mule.
    """
    distance = world.rules.bounties.watch_distance
    if isinstance(ward, Building):
        return ward.footprint.gap(at) <= distance
    here, post = world.position(ward), world.buildings.get(ward.home)
    return (
        min(gap_to_line(at, way) for way in ([here, here], post.road if post else [])) <= distance
    )


def is_at_the_rally(world: World, rally: Bounty, at: Point) -> bool:
    return math.dist(rally.spot, at) <= world.rules.bounties.rally_radius


def far_end_of_beat(world: World, ward: Target, here: Point) -> float:
    """An upper bound on the distance from `here` to any part of the guarded area."""
    if not isinstance(ward, Building):
        return math.inf
    beyond = world.index.ground.widest_building + world.rules.bounties.watch_distance
    return math.dist(here, ward.footprint.centre) + beyond


def keep_watch(world: World, crown: Crown) -> None:
    for bounty in [each for each in crown.bounties.values() if each.kind in WATCHES]:
        if bounty.kind is BountyKind.RALLY:
            guards = _count_a_tick(world, bounty, partial(is_at_the_rally, world, bounty))
        elif ward := find_ward(world, bounty.target):
            guards = _count_a_tick(world, bounty, partial(is_on_the_beat, world, ward))
            if has_a_way_to_go(world, crown, ward):
                bounty.is_an_escort = True
                continue
        else:
            call_off(world, crown, bounty)
            continue
        if bounty.is_an_escort or bounty.watched >= world.rules.bounties.ticks_to_stand(
            bounty.kind
        ):
            least = bounty.watched * world.rules.bounties.least_watch_percent / 100
            served = [each for each, ticks in bounty.watches.items() if ticks >= least]
            settle(world, crown, bounty, living_heroes(world, served) or guards)


def _count_a_tick(world: World, bounty: Bounty, counts: Callable[[Point], bool]) -> list[Unit]:
    """Returns those who are standing guard."""
    outdoors = (it for it in takers(world, bounty) if not it.inside)
    guards = [it for it in outdoors if counts(world.position(it))]
    bounty.watched += bool(guards)
    for guard in guards:
        bounty.watches[guard.id] = bounty.watches.get(guard.id, 0) + 1
    return guards
