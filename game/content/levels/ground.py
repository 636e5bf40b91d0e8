"""Works out the terrain of each tile of a map."""

from collections.abc import Iterator
from itertools import chain
from string import ascii_lowercase

import numpy as np
from numpy.typing import NDArray

from game.content.levels.overlays import DECOR, NOTHING, Layers, Letters, Overlay, rows_of
from game.content.levels.report import Report
from game.content.levels.switches import Switches
from game.content.names import plain, unknown
from game.tiled.model import Layer, ObjectLayer, Tile, TiledMap


def tile_word(tile: Tile, name: str) -> str:
    """A tile's property, ignoring case and spacing in its name and value."""
    return next((plain(it) for key, it in tile.properties.items() if plain(key) == name), "")


def read_terrain(
    tiled: TiledMap, legend: tuple[str, ...], switches: Switches, report: Report
) -> tuple[tuple[str, ...], Layers]:
    """The terrain of the fixed layers, and of those that events show and hide.

    A cell's terrain is that of its topmost tile that has one, or else the legend's first.
    """
    letters = {plain(name): ord(it) for name, it in zip(legend, ascii_lowercase, strict=False)}
    grid = np.zeros((tiled.height, tiled.width), np.uint8)
    painted, said = np.zeros((2, *grid.shape), bool)
    switched: list[tuple[int, Letters]] = []
    first_layer = ""
    for layer, own, is_filled in chain(
        _of_tile_layers(tiled, letters, legend, report), _of_object_layers(tiled, letters)
    ):
        has_terrain = own > 0
        if needs := switches.needs(layer):
            blank = np.where(is_filled, DECOR, NOTHING).astype(np.uint8)
            switched.append((needs, np.where(has_terrain, own, blank)))
        else:
            np.copyto(grid, own, where=has_terrain)
            for _, below in switched:
                below[has_terrain & (below != NOTHING)] = DECOR
        said |= has_terrain
        if not isinstance(layer, ObjectLayer):
            painted |= is_filled
            first_layer = first_layer or (layer.name if (is_filled & ~has_terrain).any() else "")
    if (unsaid := np.argwhere(painted & ~said)).size:
        words = f"{len(unsaid)} tiles have no `terrain` property, and count as {legend[0]}"
        fix = f"in the tileset, give each one of: {', '.join(legend)}"
        report.warn(f"{words}; {fix}", layer=first_layer, at=(unsaid[0, 1], unsaid[0, 0]))
    overlays = tuple(filter(None, (Overlay.cut_from(*it) for it in switched)))
    layers = Layers(names=switches.names, start=switches.start, overlays=overlays)
    return rows_of(np.maximum(grid, ord("a"))), layers


_Sheets = Iterator[tuple[Layer, Letters, NDArray[np.bool_]]]
"""Layers, each with its terrain's letters, 0 where it has none, and the cells that it fills."""


def _of_tile_layers(
    tiled: TiledMap, letters: dict[str, int], legend: tuple[str, ...], report: Report
) -> _Sheets:
    for layer in map(tiled.on_the_grid, tiled.tile_layers):
        gids, places, inverse = np.unique(layer.cells, return_index=True, return_inverse=True)
        names = [tile_word(tiled.tiles[gid], "terrain") if gid else "" for gid in gids.tolist()]
        for gid, name, place in zip(gids.tolist(), names, places.tolist(), strict=True):
            if name and name not in letters and not report.is_full:
                tile, (y, x) = tiled.tiles[gid], divmod(place, tiled.width)
                words = f"tile {tile.id} of {tile.tileset}: the terrain {unknown(name, legend)}"
                report.problem(words, layer=layer.name, at=(x, y))
        table = np.array([letters.get(name, ord("a")) if name else 0 for name in names], np.uint8)
        yield layer, table[inverse].reshape(layer.cells.shape), layer.cells > 0


def _of_object_layers(tiled: TiledMap, letters: dict[str, int]) -> _Sheets:
    for layer in (it for it in tiled.layers if isinstance(it, ObjectLayer)):
        if not (things := [it for it in layer.objects if it.gid]):
            continue
        own = np.zeros((tiled.height, tiled.width), np.uint8)
        is_filled = np.zeros(own.shape, bool)
        for thing in things:
            (x, y), name = thing.foot, tile_word(tiled.tiles[thing.gid], "terrain")
            is_filled[tiled.nearest_cell((x, y))] = True
            if name in letters and 0 <= x < tiled.width and 0 <= y < tiled.height:
                own[int(y), int(x)] = letters[name]
        yield layer, own, is_filled
