"""Riding the bounds: looking again at land that has been seen, but is out of sight."""

import math
from collections.abc import Iterator

from game.content.geometry import Point
from game.content.units import Pursuit
from game.physics.portable import direction
from game.rules.dice import whim
from game.rules.kingdom.entities import Unit
from game.rules.kingdom.hero import Hero, Option
from game.rules.kingdom.minds.outlook import Outlook
from game.rules.kingdom.minds.pursuits.errand import (
    Errand,
)
from game.rules.kingdom.state import Fog, Kingdom
from game.rules.kingdom.walking import Walk, walk_to

_BEARINGS_TRIED = 4


def options(outlook: Outlook) -> Iterator[Option]:
    aim = outlook.is_set_on(Pursuit.SCOUT)
    if spot := aim.spot if aim else _pick_spot(outlook):
        yield outlook.weigh(Pursuit.SCOUT, 0, spot, odds=outlook.odds(spot))


def step(kingdom: Kingdom, unit: Unit, hero: Hero, aim: Option) -> Errand:
    if kingdom.in_sight(aim.spot):
        return Errand.DONE
    return Errand.GOES_ON if walk_to(kingdom, unit, aim.spot) is Walk.UNDER_WAY else Errand.DONE


def _pick_spot(outlook: Outlook) -> Point | None:
    """The nearest of a few places round the town."""
    kingdom, spots = outlook.kingdom, []
    x, y = kingdom.buildings[kingdom.castle].footprint.centre
    for attempt in range(_BEARINGS_TRIED):
        turn, share = (whim(outlook.unit.id, kingdom.tick, attempt, axis) for axis in (0, 1))
        distance = kingdom.rules.callings.scout_distance * (1 + share) / 2
        east, south = direction(turn * math.tau)
        spot = x + distance * east, y + distance * south
        if kingdom.level.bounds.holds(spot):
            tile = int(spot[1]), int(spot[0])
            if kingdom.fog[tile] == Fog.REMEMBERED and kingdom.grid.pace[tile]:
                spots.append(spot)
    return min(spots, key=lambda spot: math.dist(outlook.here, spot), default=None)
