"""Works out what a map looks like in the game.

The shipped tiles stand for ground and props that the game paints. Any other is shown as it is.
"""

from collections import defaultdict
from collections.abc import Callable
from typing import get_args

import numpy as np
from numpy.typing import NDArray

from game.content.levels.collage import Collage, make_collage
from game.content.levels.ground import foot_of, tile_word
from game.content.levels.report import Report
from game.content.levels.scenery import GROUND_KINDS, THEMES, Habit, Prop, PropGroup, Scenery, Theme
from game.content.names import closest, plain, unknown
from game.tiled.model import (
    FLIP_DIAGONAL,
    FLIP_HORIZONTAL,
    FLIP_VERTICAL,
    MapObject,
    Tile,
    TiledMap,
    TileLayer,
)

_UNPAINTED = -1
# The ground drawn under a custom tile, and on the minimap, for each terrain.
_GROUND_OF_TERRAIN = {"forest": "moss", "rock": "blight", "bridge": "road"}


def read_scenery(
    tiled: TiledMap, report: Report, is_placed: Callable[[MapObject], bool]
) -> Scenery:
    corners = np.zeros((tiled.height + 1, tiled.width + 1), np.int8)
    props: dict[Prop, set[int]] = defaultdict(set)
    for layer in (tiled.on_the_grid(it) for it in tiled.tile_layers if it.visible and it.opacity):
        gids, inverse = np.unique(layer.cells, return_inverse=True)
        tiles = [tiled.tiles.get(gid) for gid in gids.tolist()]
        inverse = inverse.reshape(layer.cells.shape)
        _paint(corners, _flipped(np.array([_ground(tile) for tile in tiles])[inverse], layer))
        for index, tile in enumerate(tiles):
            if tile and (prop := _prop(tile, report)):
                props[prop].update(np.flatnonzero(inverse == index).tolist())
    for thing in (it for it in tiled.objects if it.gid and it.visible and not is_placed(it)):
        (x, y), prop = foot_of(thing), _prop(tiled.tiles[thing.gid], report)
        if prop and 0 <= x < tiled.width and 0 <= y < tiled.height:
            props[prop].add(int(y) * tiled.width + int(x))
    return Scenery(
        width=tiled.width,
        corners=tuple((row + ord("0")).tobytes().decode() for row in corners),
        props=tuple(PropGroup(prop, tuple(sorted(tiles))) for prop, tiles in props.items()),
        theme=_theme(tiled, report),
        collage=_collage(tiled, is_placed),
    )


def _is_shipped_ground(tile: Tile) -> bool:
    names = set(tile.corners or [None])
    return names <= set(GROUND_KINDS) and tile.picture.path.name == "ground.png"


def _is_painted_by_the_game(tile: Tile) -> bool:
    return "art" in tile.properties or _is_shipped_ground(tile)


def _collage(tiled: TiledMap, is_placed: Callable[[MapObject], bool]) -> Collage | None:
    shown, covered = {}, np.zeros((tiled.height, tiled.width), bool)
    for layer in reversed([it for it in tiled.tile_layers if it.visible]):
        tiles = {gid: tiled.tiles[gid] for gid in np.unique(layer.cells).tolist() if gid}
        own = [gid for gid, tile in tiles.items() if not _is_painted_by_the_game(tile)]
        shown[layer] = np.isin(layer.cells, own) & ~covered
        covered |= np.isin(layer.cells, [gid for gid in tiles if _is_shipped_ground(tiles[gid])])
    collage = make_collage(
        tiled,
        shown.__getitem__,
        lambda thing: not (is_placed(thing) or _is_painted_by_the_game(tiled.tiles[thing.gid])),
    )
    return collage if collage.images else None


def _theme(tiled: TiledMap, report: Report) -> Theme:
    given = {plain(key): plain(value) for key, value in tiled.properties.items()}
    name = given.get("theme") or THEMES[0]
    if "theme" not in given and (slip := closest("theme", given, 0.8)):
        report.warn(f"the map's property `{slip}` is not used; did you mean `theme`?")
    if name not in THEMES:
        report.problem(f"the theme {unknown(name, THEMES)}")
    return next((known for known in THEMES if known == name), THEMES[0])


def _ground(tile: Tile | None) -> list[int]:
    """The kinds of ground at a tile's NW, NE, SW and SE corners."""
    if tile is None or "art" in tile.properties:
        return [_UNPAINTED] * 4
    names = tile.corners or ()
    if not names or not set(names) <= set(GROUND_KINDS):
        terrain = tile_word(tile, "terrain")
        names = (_GROUND_OF_TERRAIN.get(terrain, terrain),) * 4
    return [GROUND_KINDS.index(name) if name in GROUND_KINDS else _UNPAINTED for name in names]


def _flipped(kinds: NDArray[np.int64], layer: TileLayer) -> NDArray[np.int64]:
    for flip, order in (
        (FLIP_DIAGONAL, [0, 2, 1, 3]),
        (FLIP_HORIZONTAL, [1, 0, 3, 2]),
        (FLIP_VERTICAL, [2, 3, 0, 1]),
    ):
        kinds = np.where((layer.flips & flip != 0)[..., None], kinds[..., order], kinds)
    return kinds


def _paint(corners: NDArray[np.int8], kinds: NDArray[np.int64]) -> None:
    """Paint one layer. Where neighbouring tiles disagree about a corner, the later kind wins."""
    height, width, _ = kinds.shape
    layer = np.full(corners.shape, _UNPAINTED)
    for corner in range(4):
        y, x = divmod(corner, 2)
        part = layer[y : y + height, x : x + width]
        np.maximum(part, kinds[..., corner], out=part)
    np.copyto(corners, layer, where=layer != _UNPAINTED, casting="unsafe")


def _prop(tile: Tile, report: Report) -> Prop | None:
    if "art" not in tile.properties:
        return None
    habit = tile_word(tile, "habit") or "plant"
    for known in get_args(Habit):
        if habit == known:
            return Prop(str(tile.properties["art"]).strip(), known)
    report.problem(f"tile {tile.id} of {tile.tileset}: the habit {unknown(habit, get_args(Habit))}")
    return None
