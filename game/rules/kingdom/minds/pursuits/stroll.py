"""Idling about the town, for want of anything better."""

from collections.abc import Iterator

from game.content.units import Pursuit
from game.rules.dice import whim
from game.rules.kingdom.entities import Unit
from game.rules.kingdom.hero import Hero, Option
from game.rules.kingdom.minds.outlook import Outlook
from game.rules.kingdom.minds.pursuits.errand import Errand, has_waited
from game.rules.kingdom.population import refuge
from game.rules.kingdom.state import Kingdom
from game.rules.kingdom.walking import Walk, walk_to

_NEAR_ENOUGH = 1.5


def options(outlook: Outlook) -> Iterator[Option]:
    kingdom, unit = outlook.kingdom, outlook.unit
    if not outlook.could_matter(Pursuit.STROLL):
        return
    if aim := outlook.is_set_on(Pursuit.STROLL):
        spot = aim.spot
    else:
        door, reach = refuge(kingdom, unit).footprint.door, kingdom.rules.townsfolk.stroll_distance
        dx, dy = ((2 * whim(unit.id, kingdom.tick, axis) - 1) * reach for axis in (0, 1))
        spot = kingdom.grid.nearest_open((door[0] + dx, door[1] + dy), kingdom.grid.region_at(door))
    yield outlook.weigh(Pursuit.STROLL, 0, spot)


def step(kingdom: Kingdom, unit: Unit, hero: Hero, aim: Option) -> Errand:
    there = walk_to(kingdom, unit, aim.spot, _NEAR_ENOUGH, idly=True) is not Walk.UNDER_WAY
    rested = there and has_waited(kingdom, hero, kingdom.rules.townsfolk.pause_ticks)
    return Errand.DONE if rested else Errand.GOES_ON
