"""Picks a place far from the town, for the pursuits that lead there."""

import math

from game.content.geometry import Point
from game.physics.portable import direction
from game.rules.dice import whim
from game.rules.kingdom.ai.decisions.outlook import Outlook
from game.rules.kingdom.entities import Fog

_BEARINGS_TRIED = 6


def is_afield(outlook: Outlook, spot: Point) -> bool:
    home = outlook.world.castle_of(outlook.crown).footprint.centre
    return math.dist(home, spot) >= outlook.world.rules.vocations.afield


def places_afield(outlook: Outlook) -> list[Point]:
    """A few random places far from the castle, on land that is known to be open or is unseen."""
    world, crown, rules = outlook.world, outlook.crown, outlook.world.rules.vocations
    grid, spots = outlook.grid, []
    x, y = world.castle_of(crown).footprint.centre
    for attempt in range(_BEARINGS_TRIED):
        turn, share = (whim(outlook.unit.id, world.tick, attempt, axis) for axis in (0, 1))
        distance = rules.afield + (rules.farthest - rules.afield) * share
        east, south = direction(turn * math.tau)
        spot = x + distance * east, y + distance * south
        tile = int(spot[1]), int(spot[0])
        if world.level.bounds.holds(spot) and (crown.fog[tile] == Fog.UNSEEN or grid.pace[tile]):
            spots.append(spot)
    return spots
