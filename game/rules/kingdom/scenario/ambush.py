"""Where bandits lie in wait, and where strangers come into the kingdom."""

import math

import numpy as np

from game.content.geometry import Point, centre_of
from game.rules.kingdom.world import Fog, World


def ambush_spot(world: World, near: Point) -> Point | None:
    """The nearest lonely place on a caravan's road or, failing that, on the way to a far till."""
    castle = world.buildings[world.castle].footprint.door
    distance = world.rules.combat.ambush_distance
    tills = [it for it in world.town() if it.level and world.building_type(it).till]
    posts = [till for till in tills if world.building_type(till).trade]
    doors = (till.footprint.door for till in posts or tills)
    spots = (
        spot
        for door in doors
        if math.dist(door, castle) > distance
        for spot in world.grid.highway(castle, door)
        if math.dist(spot, castle) >= distance and math.dist(spot, door) >= distance / 2
    )
    return min(spots, key=lambda spot: math.dist(spot, near), default=None)


def way_in(world: World) -> Point | None:
    """A random tile out of sight that has a way to the castle, as near the map's edge as may be."""
    grid, (height, width) = world.grid, world.fog.shape
    home = grid.region_at(world.buildings[world.castle].footprint.door)
    y, x = np.nonzero((grid.regions == home) & (world.fog != Fog.IN_SIGHT))
    if not len(x):
        return None
    inland = np.minimum.reduce([x, y, width - 1 - x, height - 1 - y])
    chosen = world.dice.pick(np.flatnonzero(inland == inland.min()).tolist())
    return centre_of((int(x[chosen]), int(y[chosen])))
