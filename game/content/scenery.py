"""What a level looks like: its ground and its props, as plain data that a save can carry.

Art is only named here, as "subject/clip" of a sprite sheet.
"""

from collections import defaultdict
from dataclasses import dataclass
from typing import Literal, TypeAlias, get_args

import numpy as np
from numpy.typing import NDArray

from game.errors import InputError
from game.tiled.model import (
    FLIP_DIAGONAL,
    FLIP_HORIZONTAL,
    FLIP_VERTICAL,
    Tile,
    TiledMap,
    TileLayer,
)

# Saves hold places in this list, so a new kind goes at the end.
GROUND_KINDS = ("grass", "meadow", "moss", "blight", "swamp", "road", "paving", "water")
UNPAINTED = -1

Habit: TypeAlias = Literal[
    "tree", "boulder", "plant", "fixture", "span_east_west", "span_north_south"
]
Theme: TypeAlias = Literal["meadow", "autumn_marsh", "snow"]
THEMES: tuple[Theme, ...] = get_args(Theme)


@dataclass(frozen=True)
class Prop:
    art: str
    habit: Habit = "plant"  # How it is placed: see docs/tileset.md.


@dataclass(frozen=True)
class PropGroup:
    prop: Prop
    tiles: tuple[int, ...]  # Each is y * width + x.


@dataclass(frozen=True)
class Scenery:
    """The defaults are plain grass of any size."""

    width: int = 0
    # A row of tile corners a string, and a place in GROUND_KINDS a digit.
    corners: tuple[str, ...] = ()
    props: tuple[PropGroup, ...] = ()
    theme: Theme = "meadow"

    def corner_grid(self, width: int, height: int) -> NDArray[np.uint8]:
        """Places in GROUND_KINDS at [y, x], one larger than the map each way."""
        grid = np.zeros((height + 1, width + 1), np.uint8)
        for row, digits in zip(grid, self.corners, strict=False):
            kinds = np.frombuffer(digits.encode(), np.uint8)[: width + 1] - ord("0")
            row[: len(kinds)] = np.where(kinds < len(GROUND_KINDS), kinds, 0)
        return grid

    def places(self, group: PropGroup) -> tuple[NDArray[np.int64], NDArray[np.int64]]:
        """The x and y of each tile of a group."""
        y, x = np.divmod(np.array(group.tiles, np.int64), max(self.width, 1))
        return x, y


# A tile of another tileset has no art of ours, so it is drawn as what the rules take it for.
_PROP_OF_TERRAIN = {
    "forest": Prop("land_trees/oak", "tree"),
    "rock": Prop("land_rocks/boulders", "boulder"),
    "bridge": Prop("land_bridge/wooden", "span_east_west"),
}
_GROUND_OF_TERRAIN = {"forest": "moss", "rock": "grass", "bridge": "water"}


def read_scenery(tiled: TiledMap) -> Scenery:
    corners = np.zeros((tiled.height + 1, tiled.width + 1), np.int8)
    props: dict[Prop, set[int]] = defaultdict(set)
    for layer in tiled.tile_layers:
        if not layer.visible:
            continue
        gids, inverse = np.unique(layer.cells, return_inverse=True)
        tiles = [tiled.tiles.get(gid) for gid in gids.tolist()]
        inverse = inverse.reshape(layer.cells.shape)
        _paint(corners, _flipped(np.array([_ground(tile) for tile in tiles])[inverse], layer))
        for index, tile in enumerate(tiles):
            if tile and (prop := _prop(tile, tiled)):
                props[prop].update(np.flatnonzero(inverse == index).tolist())
    return Scenery(
        width=tiled.width,
        corners=tuple((row + ord("0")).tobytes().decode() for row in corners),
        props=tuple(PropGroup(prop, tuple(sorted(tiles))) for prop, tiles in props.items()),
        theme=_theme(tiled),
    )


def _theme(tiled: TiledMap) -> Theme:
    name = str(tiled.properties.get("theme", "")).strip() or THEMES[0]
    for known in THEMES:
        if name.lower().replace(" ", "_") == known:
            return known
    raise InputError(
        tiled.path, f"the map has the theme {name!r}, which is not one of {', '.join(THEMES)}"
    )


def _ground(tile: Tile | None) -> list[int]:
    """The kinds of ground at a tile's NW, NE, SW and SE corners."""
    if tile is None or "art" in tile.properties:
        return [UNPAINTED] * 4
    names = tile.corners or ()
    if not names or not set(names) <= set(GROUND_KINDS):
        terrain = str(tile.properties.get("terrain"))
        names = (_GROUND_OF_TERRAIN.get(terrain, terrain),) * 4
    return [GROUND_KINDS.index(name) if name in GROUND_KINDS else UNPAINTED for name in names]


def _flipped(kinds: NDArray[np.int64], layer: TileLayer) -> NDArray[np.int64]:
    for flip, order in (
        (FLIP_DIAGONAL, [0, 2, 1, 3]),
        (FLIP_HORIZONTAL, [1, 0, 3, 2]),
        (FLIP_VERTICAL, [2, 3, 0, 1]),
    ):
        kinds = np.where((layer.flips & flip != 0)[..., None], kinds[..., order], kinds)
    return kinds


def _paint(corners: NDArray[np.int8], kinds: NDArray[np.int64]) -> None:
    """Lay one layer. Where stamped tiles disagree about a corner, the later kind has it."""
    height, width, _ = kinds.shape
    layer = np.full(corners.shape, UNPAINTED)
    for corner in range(4):
        y, x = divmod(corner, 2)
        part = layer[y : y + height, x : x + width]
        np.maximum(part, kinds[..., corner], out=part)
    np.copyto(corners, layer, where=layer != UNPAINTED, casting="unsafe")


def _prop(tile: Tile, tiled: TiledMap) -> Prop | None:
    if "art" not in tile.properties:
        return _PROP_OF_TERRAIN.get(str(tile.properties.get("terrain")))
    habit = tile.properties.get("habit", "plant")
    for known in get_args(Habit):
        if habit == known:
            return Prop(str(tile.properties["art"]), known)
    raise InputError(
        tiled.path,
        f"tile {tile.id} of the tileset {tile.tileset} has the habit {habit!r}, "
        f"which is not one of {', '.join(get_args(Habit))}",
    )
