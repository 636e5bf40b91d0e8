"""Works out what a map looks like in the game.

The shipped tiles stand for ground and props that the game paints. Any other is shown as it is.
"""

from collections import defaultdict
from collections.abc import Callable
from dataclasses import replace
from typing import get_args

import numpy as np
from numpy.typing import NDArray

from game.content.levels.collage import Collage, Switched, make_collage
from game.content.levels.ground import tile_word
from game.content.levels.overlays import NOTHING, Letters, Overlay, rows_of
from game.content.levels.report import Report
from game.content.levels.scenery import GROUND_KINDS, THEMES, Habit, Prop, PropGroup, Scenery, Theme
from game.content.names import closest, plain, unknown
from game.tiled.model import (
    FLIP_DIAGONAL,
    FLIP_HORIZONTAL,
    FLIP_VERTICAL,
    Layer,
    MapObject,
    ObjectLayer,
    Tile,
    TiledMap,
    TileLayer,
)

_UNPAINTED = -1
# The ground drawn under a custom tile, and on the minimap, for each terrain.
_GROUND_OF_TERRAIN = {"forest": "moss", "rock": "blight", "bridge": "road"}
_Props = dict[tuple[Prop, int, tuple[int, ...]], set[int]]
"""The tiles of each group of props, under the group's other fields."""


def read_scenery(
    tiled: TiledMap,
    report: Report,
    is_placed: Callable[[MapObject], bool],
    needs: Callable[[Layer], int] = lambda layer: 0,
) -> Scenery:
    """`needs` gives the switches that must be on for a layer to show."""
    corners = np.full((tiled.height + 1, tiled.width + 1), ord("0"), np.uint8)
    coats: list[tuple[int, Letters]] = []
    props: _Props = defaultdict(set)
    for layer in (it for it in tiled.layers if it.visible):
        if isinstance(layer, ObjectLayer):
            for thing in (
                it for it in layer.objects if it.gid and it.visible and not is_placed(it)
            ):
                (x, y), prop = thing.foot, _prop(tiled.tiles[thing.gid], report)
                if prop and 0 <= x < tiled.width and 0 <= y < tiled.height:
                    props[prop, needs(layer), ()].add(int(y) * tiled.width + int(x))
        elif isinstance(layer, TileLayer) and layer.opacity:
            own = _read_tiles(tiled, tiled.on_the_grid(layer), needs(layer), props, report)
            if needs(layer):
                coats.append((needs(layer), own))
            else:
                np.copyto(corners, own, where=own != NOTHING)
                for _, below in coats:
                    below[own != NOTHING] = NOTHING
    return Scenery(
        width=tiled.width,
        corners=rows_of(corners),
        props=tuple(
            PropGroup(prop, tuple(sorted(tiles)), bits, covers)
            for (prop, bits, covers), tiles in props.items()
            if tiles
        ),
        theme=_theme(tiled, report),
        collage=_collage(tiled, is_placed, needs),
        coats=tuple(filter(None, (Overlay.cut_from(*it) for it in coats))),
    )


def _read_tiles(
    tiled: TiledMap, layer: TileLayer, needs: int, props: _Props, report: Report
) -> Letters:
    """Add a layer's props, and return its corners. Ground that comes and goes covers props."""
    gids, inverse = np.unique(layer.cells, return_inverse=True)
    tiles = [tiled.tiles.get(gid) for gid in gids.tolist()]
    inverse = inverse.reshape(layer.cells.shape)
    kinds = np.array([_ground(tile) for tile in tiles])[inverse]
    if needs:
        ground = set(np.flatnonzero((kinds != _UNPAINTED).any(axis=2)).tolist())
        for (below, bits, covers), cells in list(props.items()):
            if needs not in covers and (covered := cells & ground):
                cells -= covered
                props[below, bits, (*covers, needs)] |= covered
    for index, tile in enumerate(tiles):
        if tile and (prop := _prop(tile, report)):
            props[prop, needs, ()].update(np.flatnonzero(inverse == index).tolist())
    return _corners(_flipped(kinds, layer))


def _is_shipped_ground(tile: Tile) -> bool:
    names = set(tile.corners or [None])
    return names <= set(GROUND_KINDS) and tile.picture.path.name == "ground.png"


def _is_painted_by_the_game(tile: Tile) -> bool:
    return "art" in tile.properties or _is_shipped_ground(tile)


def _collage(
    tiled: TiledMap, is_placed: Callable[[MapObject], bool], needs: Callable[[Layer], int]
) -> Collage | None:
    shown, covered = {}, np.zeros((tiled.height, tiled.width), bool)
    covers: list[tuple[int, NDArray[np.bool_]]] = []  # the shipped ground that comes and goes
    under: dict[Layer, int] = {}  # how many of those lie above each layer
    for layer in reversed([it for it in tiled.tile_layers if it.visible]):
        tiles = {gid: tiled.tiles[gid] for gid in np.unique(layer.cells).tolist() if gid}
        own = [gid for gid, tile in tiles.items() if not _is_painted_by_the_game(tile)]
        shown[layer] = np.isin(layer.cells, own) & ~covered
        under[layer] = len(covers)
        ground = np.isin(layer.cells, [gid for gid in tiles if _is_shipped_ground(tiles[gid])])
        if needs(layer):
            covers.append((needs(layer), ground))
        else:
            covered |= ground
    switched: list[Switched] = []

    def note(layer: Layer, first: int, cells: NDArray[np.intp]) -> None:
        """Note what the stamps of a layer depend on, given the cell of each."""
        stamps = first + np.arange(len(cells))
        if bits := needs(layer):
            places = _cells_on_the_grid(tiled, layer, cells)
            switched.append(Switched(bits, True, tuple(stamps.tolist()), tuple(places.tolist())))
        for bits, ground in covers[: under.get(layer, 0)]:
            if (hit := ground.ravel()[cells]).any():
                hidden = tuple(stamps[hit].tolist()), tuple(cells[hit].tolist())
                switched.append(Switched(bits, False, *hidden))

    collage = make_collage(
        tiled,
        shown.__getitem__,
        lambda thing: not (is_placed(thing) or _is_painted_by_the_game(tiled.tiles[thing.gid])),
        note,
    )
    return replace(collage, switched=tuple(switched)) if collage.images else None


def _cells_on_the_grid(tiled: TiledMap, layer: Layer, cells: NDArray[np.intp]) -> NDArray[np.intp]:
    """Where the cells of a layer count, allowing for a tile layer's offset."""
    east, south = tiled.shift_of(layer) if isinstance(layer, TileLayer) else (0, 0)
    y, x = np.divmod(cells, tiled.width)
    return np.asarray(
        np.ravel_multi_index((y + south, x + east), (tiled.height, tiled.width), "clip")
    )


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


def _corners(kinds: NDArray[np.int64]) -> Letters:
    """One layer's digits. Where neighbouring tiles disagree about a corner, the later kind wins."""
    height, width, _ = kinds.shape
    layer = np.full((height + 1, width + 1), _UNPAINTED)
    for corner in range(4):
        y, x = divmod(corner, 2)
        part = layer[y : y + height, x : x + width]
        np.maximum(part, kinds[..., corner], out=part)
    return np.where(layer == _UNPAINTED, NOTHING, layer + ord("0")).astype(np.uint8)


def _prop(tile: Tile, report: Report) -> Prop | None:
    if "art" not in tile.properties:
        return None
    habit = tile_word(tile, "habit") or "plant"
    for known in get_args(Habit):
        if habit == known:
            return Prop(str(tile.properties["art"]).strip(), known)
    report.problem(f"tile {tile.id} of {tile.tileset}: the habit {unknown(habit, get_args(Habit))}")
    return None
