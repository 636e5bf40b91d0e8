"""Where bandits lie in wait, and where strangers come into the kingdom."""

import math

import numpy as np

from game.content.geometry import Point, centre_of
from game.rules.kingdom.state import Fog, Kingdom


def ambush_spot(kingdom: Kingdom, near: Point) -> Point | None:
    """The nearest lonely place on a caravan's road or, failing that, on the way to a far till."""
    castle = kingdom.buildings[kingdom.castle].footprint.door
    distance = kingdom.rules.combat.ambush_distance
    tills = [it for it in kingdom.town() if it.level and kingdom.building_type(it).till]
    posts = [till for till in tills if kingdom.building_type(till).trade]
    doors = (till.footprint.door for till in posts or tills)
    spots = (
        spot
        for door in doors
        if math.dist(door, castle) > distance
        for spot in kingdom.grid.highway(castle, door)
        if math.dist(spot, castle) >= distance and math.dist(spot, door) >= distance / 2
    )
    return min(spots, key=lambda spot: math.dist(spot, near), default=None)


def way_in(kingdom: Kingdom) -> Point | None:
    """A random tile out of sight that has a way to the castle, as near the map's edge as may be."""
    grid, (height, width) = kingdom.grid, kingdom.fog.shape
    home = grid.region_at(kingdom.buildings[kingdom.castle].footprint.door)
    y, x = np.nonzero((grid.regions == home) & (kingdom.fog != Fog.IN_SIGHT))
    if not len(x):
        return None
    inland = np.minimum.reduce([x, y, width - 1 - x, height - 1 - y])
    chosen = kingdom.dice.pick(np.flatnonzero(inland == inland.min()).tolist())
    return centre_of((int(x[chosen]), int(y[chosen])))
