"""Standing guard over a building or a carrier, and how a guard bounty is won."""

import math

from game.content.geometry import Point, gap_to_line
from game.content.units import BountyKind
from game.rules.kingdom.bounties import call_off, settle, takers
from game.rules.kingdom.careers import living_heroes
from game.rules.kingdom.entities import Bounty, Building, Target
from game.rules.kingdom.state import Kingdom


def find_ward(kingdom: Kingdom, ward: int) -> Target | None:
    return kingdom.units.get(ward) or kingdom.buildings.get(ward)


def is_on_the_beat(kingdom: Kingdom, ward: Target, at: Point) -> bool:
    """No hero can keep up with a mule, so a caravan is guarded along the whole of its road."""
    distance = kingdom.rules.bounties.watch_distance
    if isinstance(ward, Building):
        return ward.footprint.gap(at) <= distance
    here, post = kingdom.position(ward), kingdom.buildings.get(ward.home)
    return (
        min(gap_to_line(at, way) for way in ([here, here], post.road if post else [])) <= distance
    )


def far_end_of_beat(kingdom: Kingdom, ward: Target, here: Point) -> float:
    """No part of the beat is farther than this."""
    if not isinstance(ward, Building):
        return math.inf
    beyond = kingdom.widest_building + kingdom.rules.bounties.watch_distance
    return math.dist(here, ward.footprint.centre) + beyond


def keep_watch(kingdom: Kingdom) -> None:
    for bounty in [each for each in kingdom.bounties.values() if each.kind is BountyKind.GUARD]:
        if ward := find_ward(kingdom, bounty.target):
            _count_a_tick(kingdom, bounty, ward)
        else:
            call_off(kingdom, bounty)


def _count_a_tick(kingdom: Kingdom, bounty: Bounty, ward: Target) -> None:
    rules = kingdom.rules.bounties
    outdoors = (it for it in takers(kingdom, bounty) if not it.inside)
    guards = [it for it in outdoors if is_on_the_beat(kingdom, ward, kingdom.position(it))]
    bounty.watched += bool(guards)
    for guard in guards:
        bounty.watches[guard.id] = bounty.watches.get(guard.id, 0) + 1
    if bounty.watched >= rules.watch_ticks:
        least = rules.watch_ticks * rules.least_watch_percent / 100
        served = [each for each, ticks in bounty.watches.items() if ticks >= least]
        settle(kingdom, bounty, living_heroes(kingdom, served) or guards)
