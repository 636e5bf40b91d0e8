"""Where a ruler puts the towers of its list, and its town wall."""

import math
from collections import Counter
from functools import reduce

from game.content.geometry import Point, Rect, Tile, tile_of
from game.rulers.steward.council import Council, Wishes
from game.rules.kingdom.commands.walls import RaiseWall
from game.rules.kingdom.entities import Fog
from game.rules.kingdom.queries.survey import SeenBuilding

_NEAR_TOWN = 20.0
_MUST_STAND_WORTH = 4.0
_ATTACKED_WORTH = 2.0
_TOWARDS_THE_THREAT = 2.0  # tiles beyond the edge of the building that a tower guards
_WALLED_TOWN = 14.0  # a building farther than this from the castle is left outside
_MARGINS = range(3, 7)
_OLD_WALL_DISTANCE = 5
_STRETCH = 5  # pieces in a line
_THREAT_KEYS = "threat x", "threat y"
_RING_KEYS = "wall x", "wall y", "wall width", "wall height"


def note_threat(council: Council) -> None:
    """Remember where the latest attack came into sight."""
    near = [it for it in council.monsters if math.dist(it.seen.at, council.home) <= 2 * _NEAR_TOWN]
    raiders = [it.seen.at for it in near if it.seen.raiding]
    if raiders and not council.memory.get("raiders in sight"):
        council.memory.update(zip(_THREAT_KEYS, tile_of(raiders[0]), strict=True))
    council.memory["raiders in sight"] = len(raiders)


def tower_spot(council: Council, reach: float) -> Point:
    """A spot facing the threat, beside the building that most needs another tower."""
    town = [it.seen for it in council.town]
    towers = [it.footprint.centre for it in town if it.type.weapon and not it.type.seat]
    kept = {it.id for it in council.must_stand()}

    def need(seen: SeenBuilding) -> float:
        worth = _MUST_STAND_WORTH if seen.id in kept else _ATTACKED_WORTH if seen.hurt_at > 0 else 1
        return worth / (1 + sum(seen.footprint.gap(at) <= reach / 2 for at in towers))

    wards = (it for it in town if it.id in kept or not it.type.weapon)
    if not (ward := max(wards, key=need, default=None)):
        return council.home
    (x, y), (to_x, to_y) = ward.footprint.centre, _threat(council)
    stride = (ward.footprint.width / 2 + _TOWARDS_THE_THREAT) / max(
        math.dist((x, y), (to_x, to_y)), 1
    )
    return x + (to_x - x) * stride, y + (to_y - y) * stride


def walls(council: Council) -> Wishes:
    """Ring the town with a gate in each side, the threatened side first, and mend any breach."""
    kinds = council.on_offer(lambda it: it.wall and not it.is_gate)
    kind = next(filter(council.view.is_unlocked, kinds), None)
    if not (kind and council.heroes and council.castle) or council.survey.planned_walls:
        return
    wall, threat = council.content.buildings[kind].wall, _threat(council)
    assert wall
    standing = _standing_walls(council)
    sides = sorted(_sides(_ring(council)), key=lambda it: math.dist(it[len(it) // 2], threat))
    for side in sides:
        if any(
            math.dist(it.seen.at, tile) < _MARGINS[-1] for it in council.monsters for tile in side
        ):
            continue
        line = RaiseWall(kind, tuple(tile for tile in side if tile not in standing))
        if not (pieces := council.view.pieces(line)):
            continue
        is_new = not standing.intersection(side[1:-1])
        if is_new and wall.gate and wall.gate not in pieces.values():
            yield RaiseWall(wall.gate, (list(pieces)[len(pieces) // 2],))
        yield line


def _threat(council: Council) -> Point:
    """Where raiders last came from, or else the nearest known lair, or else the map's middle."""
    if _THREAT_KEYS[0] in council.memory:
        x, y = (council.memory[key] for key in _THREAT_KEYS)
        return x, y
    lairs = (it.seen.footprint.centre for it in council.lairs.values())
    middle = council.view.level.bounds.centre
    return min(lairs, key=lambda at: math.dist(at, council.home), default=middle)


def _ring(council: Council) -> Rect:
    """The wall's line. It is chosen once, with the margin that leaves the fewest gaps."""
    if _RING_KEYS[0] not in council.memory:
        plots = [it.seen.footprint for it in council.town]
        town = reduce(Rect.joined, (it for it in plots if it.gap(council.home) <= _WALLED_TOWN))
        fog, bounds = council.survey.fog, council.view.level.bounds

        def gaps(ring: Rect) -> int:
            tiles = (tile for side in _sides(ring) for tile in side if bounds.holds(tile))
            return sum(
                (fog[Rect(*tile, 1, 1).grown(1).cells] == Fog.UNSEEN).any()
                or any(plot.grown(2).holds(tile) for plot in plots)
                for tile in tiles
            )

        best = _along_old_walls(min(map(town.grown, _MARGINS), key=gaps), _standing_walls(council))
        council.memory.update(zip(_RING_KEYS, best, strict=True))
    return Rect(*(council.memory[key] for key in _RING_KEYS))


def _standing_walls(council: Council) -> set[Tile]:
    walls = (it.footprint for it in council.survey.buildings.values() if it.type.wall)
    return {(it.x, it.y) for it in walls}


def _along_old_walls(ring: Rect, standing: set[Tile]) -> Rect:
    """Move each side out onto a stretch of wall that stands close by, and so use it."""
    near = [tile for tile in standing if ring.grown(_OLD_WALL_DISTANCE).holds(tile)]

    def snapped(axis: int, line: int, outwards: int) -> int:
        pieces = Counter(tile[axis] for tile in near)
        lines = (line + outwards * step for step in range(-1, _OLD_WALL_DISTANCE + 1))
        best = max(lines, key=lambda it: pieces[it])
        return best if pieces[best] >= _STRETCH else line

    left, right = snapped(0, ring.x, -1), snapped(0, ring.x + ring.width - 1, 1)
    top, bottom = snapped(1, ring.y, -1), snapped(1, ring.y + ring.height - 1, 1)
    return Rect(left, top, right - left + 1, bottom - top + 1)


def _sides(ring: Rect) -> list[list[Tile]]:
    columns, rows = range(ring.x, ring.x + ring.width), range(ring.y, ring.y + ring.height)
    across = [[(x, y) for x in columns] for y in (rows[0], rows[-1])]
    return across + [[(x, y) for y in rows] for x in (columns[0], columns[-1])]
