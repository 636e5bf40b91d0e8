"""Works out the terrain of each tile of a map."""

from string import ascii_lowercase

import numpy as np

from game.content.geometry import Point
from game.content.levels.report import Report
from game.content.names import plain, unknown
from game.tiled.model import MapObject, Tile, TiledMap


def tile_word(tile: Tile, name: str) -> str:
    """A tile's property, ignoring case and spacing in its name and value."""
    return next((plain(it) for key, it in tile.properties.items() if plain(key) == name), "")


def foot_of(thing: MapObject) -> Point:
    """The middle of the cell on which a tile object's picture stands."""
    (x, y), (width, height) = thing.centre, thing.size
    return x - width / 2 + 0.5, y + height / 2 - 0.5


def terrain_rows(tiled: TiledMap, legend: tuple[str, ...], report: Report) -> tuple[str, ...]:
    """Each cell's terrain: that of its topmost tile that has one, or else the legend's first."""
    letters = {plain(name): ord(it) for name, it in zip(legend, ascii_lowercase, strict=False)}
    grid, painted = np.zeros((2, tiled.height, tiled.width), np.uint8)
    first_layer = ""
    for layer in map(tiled.on_the_grid, tiled.tile_layers):
        gids, places, inverse = np.unique(layer.cells, return_index=True, return_inverse=True)
        names = [tile_word(tiled.tiles[gid], "terrain") if gid else "" for gid in gids.tolist()]
        for gid, name, place in zip(gids.tolist(), names, places.tolist(), strict=True):
            if name and name not in letters and not report.is_full:
                tile, (y, x) = tiled.tiles[gid], divmod(place, tiled.width)
                words = f"tile {tile.id} of {tile.tileset}: the terrain {unknown(name, legend)}"
                report.problem(words, layer=layer.name, at=(x, y))
        table = np.array([letters.get(name, ord("a")) if name else 0 for name in names], np.uint8)
        own = table[inverse].reshape(grid.shape)
        np.copyto(grid, own, where=own > 0)
        painted |= layer.cells > 0
        first_layer = first_layer or (layer.name if ((layer.cells > 0) & (own == 0)).any() else "")
    for thing in (it for it in tiled.objects if it.gid):
        (x, y), name = foot_of(thing), tile_word(tiled.tiles[thing.gid], "terrain")
        if name in letters and 0 <= x < tiled.width and 0 <= y < tiled.height:
            grid[int(y), int(x)] = letters[name]
    if (unsaid := np.argwhere((painted > 0) & (grid == 0))).size:
        words = f"{len(unsaid)} tiles have no `terrain` property, and count as {legend[0]}"
        fix = f"in the tileset, give each one of: {', '.join(legend)}"
        report.warn(f"{words}; {fix}", layer=first_layer, at=(unsaid[0, 1], unsaid[0, 0]))
    return tuple(row.tobytes().decode() for row in np.maximum(grid, ord("a")))
