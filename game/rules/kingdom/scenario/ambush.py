"""Where bandits lie in wait, and where strangers come into the kingdom."""

import math

import numpy as np

from game.content.geometry import Point, centre_of
from game.physics.portable import hypot
from game.rules.kingdom.crown import Crown
from game.rules.kingdom.entities import Fog
from game.rules.kingdom.world import World


def ambush_spot(world: World, near: Point) -> Point | None:
    """The nearest secluded place on a caravan's road, or else on the way to a distant till."""
    crown = nearest_crown(world, near)
    castle = world.castle_of(crown).footprint.door
    distance = world.rules.combat.ambush_distance
    tills = [it for it in world.town(crown) if it.level and world.building_type(it).till]
    posts = [till for till in tills if world.building_type(till).trade]
    doors = (till.footprint.door for till in posts or tills)
    spots = (
        spot
        for door in doors
        if math.dist(door, castle) > distance
        for spot in world.index.grid(crown.id).highway(castle, door)
        if math.dist(spot, castle) >= distance and math.dist(spot, door) >= distance / 2
    )
    return min(spots, key=lambda spot: math.dist(spot, near), default=None)


def way_in(world: World, crown: Crown) -> Point | None:
    """A random tile out of sight, connected to the castle and as near the edge as possible."""
    grid, (height, width) = world.index.grid(crown.id), crown.fog.shape
    home = grid.region_at(world.castle_of(crown).footprint.door)
    y, x = np.nonzero((grid.regions == home) & (crown.fog != Fog.IN_SIGHT))
    if not len(x):
        return None
    inland = np.minimum.reduce([x, y, width - 1 - x, height - 1 - y])
    chosen = crown.dice.pick(np.flatnonzero(inland == inland.min()).tolist())
    return centre_of((int(x[chosen]), int(y[chosen])))


def hiding_place(world: World, crown: Crown, near: Point) -> Point | None:
    """A tile that is out of sight, joined to a spot and a short walk from it."""
    grid = world.barred_grid
    y, x = np.nonzero((grid.regions == grid.region_at(near)) & (crown.fog != Fog.IN_SIGHT))
    if not len(x):
        return None
    chosen = int(abs(hypot(x - near[0], y - near[1]) - world.rules.combat.ambush_distance).argmin())
    return centre_of((int(x[chosen]), int(y[chosen])))


def nearest_crown(world: World, point: Point) -> Crown:
    """The crown in play whose castle is nearest to a point.

    Monsters from there attack that crown.
    """
    return min(world.crowns_in_play(), key=lambda it: world.castle_of(it).footprint.gap(point))
