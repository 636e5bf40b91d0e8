"""Where a building may stand, judged only by land that the kingdom has seen."""

import numpy as np

from game.content.geometry import Rect, Tile
from game.content.land import LANE
from game.physics.crowd import Flags
from game.physics.grid import label_regions
from game.rules.kingdom.commands.command import Why
from game.rules.kingdom.senses import monsters_seen_near
from game.rules.kingdom.state import Fog, Kingdom


def planned_walls(kingdom: Kingdom) -> dict[Tile, str]:
    return {
        tile: kind
        for job in kingdom.jobs
        for tile, kind in zip(job.tiles, job.pieces, strict=False)
    }


def known_ways(kingdom: Kingdom) -> Flags:
    """The tiles that the crew knows it can walk to from the castle, once its walls are up."""
    if kingdom.castle not in kingdom.buildings:
        return np.zeros(kingdom.fog.shape, bool)
    walkable = (kingdom.grid.pace > 0) & (kingdom.fog != Fog.UNSEEN)
    for (x, y), kind in planned_walls(kingdom).items():
        walkable[y, x] &= kingdom.content.buildings[kind].is_gate
    regions, _ = label_regions(walkable)
    x, y = kingdom.buildings[kingdom.castle].footprint.door_tile
    ways: Flags = regions == regions[y, x]
    return ways


def objection_to_site(kingdom: Kingdom, footprint: Rect) -> Why | None:
    plot = footprint.grown(LANE)
    if not kingdom.level.bounds.encloses(plot):
        return Why.OFF_MAP
    if (kingdom.fog[plot.cells] == Fog.UNSEEN).any():
        return Why.UNSEEN
    if any(footprint.overlaps(taken) for taken in _taken_ground(kingdom)):
        return Why.TOO_CLOSE
    if not kingdom.buildable[footprint.cells].all():
        return Why.BAD_GROUND
    monsters = monsters_seen_near(kingdom, footprint.centre, plot.width + plot.height)
    if any(plot.holds(kingdom.position(monster)) for monster in monsters):
        return Why.MONSTER_THERE
    door_x, door_y = footprint.door_tile
    if not kingdom.barred_grid.pace[door_y, door_x] or (door_x, door_y) in planned_walls(kingdom):
        return Why.DOOR_BLOCKED
    ways = known_ways(kingdom)
    if not ways[door_y, door_x]:
        return Why.UNREACHABLE
    # While the known land stays in one piece, no door and no unit can be cut off.
    ways[footprint.cells] = False
    return Why.BLOCKS_THE_WAY if label_regions(ways)[1] > 1 else None


def obstacles(kingdom: Kingdom, footprint: Rect) -> list[Tile]:
    """The seen tiles that are unfit to build on, or lie in another building's lane."""
    lanes = _taken_ground(kingdom)
    left, top, width, height = footprint
    return [
        (x, y)
        for y in range(top, top + height)
        for x in range(left, left + width)
        if kingdom.level.bounds.holds((x, y))
        and kingdom.fog[y, x] != Fog.UNSEEN
        and (not kingdom.buildable[y, x] or any(lane.holds((x, y)) for lane in lanes))
    ]


def _taken_ground(kingdom: Kingdom) -> list[Rect]:
    """Each known building with its lane. A wall needs none, so that a tower can stand in one."""
    known = (each for each in kingdom.buildings.values() if each.known)
    built = [it.footprint.grown(0 if kingdom.building_type(it).wall else LANE) for it in known]
    return built + [Rect(*tile, 1, 1) for tile in planned_walls(kingdom)]
