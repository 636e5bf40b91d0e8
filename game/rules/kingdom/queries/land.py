"""Looking over the land for places to build on and places to explore."""

from collections import deque

import numpy as np
import scipy

from game.content.geometry import Point, Rect, Tile, centre_of
from game.content.levels.land import LANE
from game.physics.crowd import Flags, Floats
from game.physics.grid import label_regions
from game.physics.portable import hypot
from game.rules.kingdom.commands.construction import Build, is_unlocked, offered_buildings
from game.rules.kingdom.commands.placement import known_ways
from game.rules.kingdom.crown import Crown
from game.rules.kingdom.entities import Fog
from game.rules.kingdom.movement.memory import known_buildings, known_pace
from game.rules.kingdom.world import World

# A site's cost is its distance in tiles, plus these penalties for a poor position.
_OFF_THE_ROAD = 40
_ELBOW_ROOM = 3
_PER_TILE_FROM_A_ROAD = 0.6
_PER_ROUGH_TILE = 0.8
_YARD = 2
_LONGEST_SPUR = 15
_DARKNESS_SPAN = 13


def nearest_site(world: World, crown: Crown, kind: str, near: Point) -> Tile | None:
    """The corner of a valid site near `near`, preferring open ground beside a road."""
    if kind not in offered_buildings(world, crown) or not is_unlocked(world, crown, kind):
        return None
    if (building_type := world.content.buildings[kind]).wall:
        return None
    width, height = building_type.size
    seen, pace = crown.fog != Fog.UNSEEN, known_pace(world, crown)
    taken, cramped = ~seen, np.zeros_like(seen)
    for building in known_buildings(world, crown):
        taken[building.footprint.cells] = cramped[building.footprint.cells] = True

    def count(tiles: Flags, margin: int = 0) -> Floats:
        """For each corner position, the number of `tiles` within `margin` of the footprint."""
        padded = np.pad(
            tiles, ((margin + 1, margin + height), (margin + 1, margin + width)), "edge"
        )
        sums, down, across = padded.cumsum(0).cumsum(1), height + 2 * margin, width + 2 * margin
        rows = sums[down:] - sums[:-down]
        return np.asarray((rows[:, across:] - rows[:, :-across])[:-1, :-1], float)

    y, x = np.nonzero(
        ((count(taken, LANE) + count(~world.known_ground(crown).buildable)) == 0)[:-height, :-width]
    )
    door_x, door_y = x + (width - 1) // 2, y + height
    fit = known_ways(world, crown)[door_y, door_x]
    if building_type.trade and (castle := world.buildings.get(crown.castle)):
        home_x, home_y = castle.footprint.door_tile
        fit &= hypot(door_x - home_x, door_y - home_y) >= building_type.trade.least_distance
    road = seen & (pace > 1)
    from_road = scipy.ndimage.distance_transform_edt(~road) if road.any() else np.zeros(road.shape)
    cost = (
        hypot(door_x + 0.5 - near[0], y + height / 2 - near[1])
        + np.minimum(from_road[door_y, door_x], _LONGEST_SPUR) * _PER_TILE_FROM_A_ROAD
        + (count(road)[y, x] > 0) * _OFF_THE_ROAD
        + (count(cramped, _YARD)[y, x] > 0) * _ELBOW_ROOM
        + count(seen & ~world.known_ground(crown).buildable, _YARD)[y, x] * _PER_ROUGH_TILE
    )
    for index in np.flatnonzero(fit)[np.argsort(cost[fit], kind="stable")].tolist():
        corner = int(x[index]), int(y[index])
        if not Build(kind, corner).objection(world, crown):
            return corner
    return None


def spur_to(world: World, crown: Crown, door: Tile) -> tuple[Tile, ...]:
    """The shortest road that would join a door to the roads; none if those are far away."""
    ways, bounds = known_ways(world, crown), world.level.bounds
    spurs: deque[tuple[Tile, ...]] = deque([(door,)])
    tried, pace = {door}, known_pace(world, crown)
    while spurs and len(spur := spurs.popleft()) <= _LONGEST_SPUR:
        x, y = spur[0]
        if ways[y, x] and pace[y, x] > 1:
            return spur[1:]
        for tile in ((x, y + 1), (x + 1, y), (x - 1, y), (x, y - 1)):
            if tile not in tried and bounds.holds(tile) and ways[tile[1], tile[0]]:
                tried.add(tile)
                spurs.append((tile, *spur))
    return ()


def darkest_places(world: World, crown: Crown, near: Point, count: int) -> list[Point]:
    """Unseen spots, spread apart. Those deep in the fog and close to `near` come first."""
    unseen = crown.fog == Fog.UNSEEN
    darkness = unseen.astype(int)
    for axis in (0, 1):  # integer sums give the same result with every library version
        darkness = scipy.ndimage.correlate1d(darkness, [1] * _DARKNESS_SPAN, axis, mode="constant")
    y, x = np.indices(unseen.shape)
    distance = np.sqrt((x - near[0]) ** 2 + (y - near[1]) ** 2)
    appeal = np.where(unseen, darkness / (distance + 8 * _DARKNESS_SPAN), 0)
    places: list[Point] = []
    while len(places) < count and appeal.any():
        row, column = divmod(int(appeal.argmax()), unseen.shape[1])
        places.append(centre_of((column, row)))
        appeal[Rect(column, row, 1, 1).grown(_DARKNESS_SPAN).cells] = 0
    return places


def seeming_reach(world: World, crown: Crown) -> Flags | None:
    """The land that is joined to the castle as last seen, if all unseen land is open.

    None on a level whose land never changes, since all that matters there is in reach.
    """
    if crown.known_layers is None or crown.castle not in world.buildings:
        return None
    is_open = (world.known_ground(crown).natural_pace > 0) | (crown.fog == Fog.UNSEEN)
    regions, _ = label_regions(is_open)
    return np.asarray(regions == regions[world.castle_of(crown).footprint.door_tile[::-1]])


def is_paved(world: World, crown: Crown, tile: Tile) -> bool:
    x, y = tile
    seen = world.level.bounds.holds(tile) and crown.fog[y, x] != Fog.UNSEEN
    return bool(seen and (crown.roads[y, x] or world.known_ground(crown).natural_pace[y, x] > 1))
