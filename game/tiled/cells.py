"""Tile layer data in every encoding, whole or in the chunks of an infinite map."""

import base64
import zlib
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import zstandard
from numpy.typing import NDArray

from game.errors import InputError
from game.tiled.documents import Node

GID_MASK = 0x0FFFFFFF
FLIP_SHIFT = 29
MAX_CELLS = 4096 * 4096  # A small file must not be able to ask for all the memory there is.
ZLIB_OR_GZIP = zlib.MAX_WBITS | 32


@dataclass(frozen=True)
class Area:
    left: int
    top: int
    width: int
    height: int


@dataclass(frozen=True)
class Painted:
    """The cells of a layer that hold a tile. Gids still carry their flip bits."""

    xs: NDArray[np.int64]
    ys: NDArray[np.int64]
    gids: NDArray[np.uint32]

    def grid(self, area: Area) -> NDArray[np.uint32]:
        """Lay the cells out over an area, dropping any beyond it."""
        xs, ys = self.xs - area.left, self.ys - area.top
        inside = (xs >= 0) & (xs < area.width) & (ys >= 0) & (ys < area.height)
        grid = np.zeros((area.height, area.width), np.uint32)
        grid[ys[inside], xs[inside]] = self.gids[inside]
        return grid


def read_cells(layer: Node, path: Path, *, infinite: bool) -> Painted:
    xs, ys, gids = [np.empty(0, np.int64)], [np.empty(0, np.int64)], [np.empty(0, np.uint32)]
    for block in layer.get("chunks") or ([layer] if layer.get("data") or not infinite else []):
        grid = _decode(block, layer, path)
        rows, columns = np.nonzero(grid & GID_MASK)
        xs.append(columns + int(block.get("x", 0)))
        ys.append(rows + int(block.get("y", 0)))
        gids.append(grid[rows, columns])
    return Painted(np.concatenate(xs), np.concatenate(ys), np.concatenate(gids))


def painted_area(layers: Iterable[Painted]) -> Area | None:
    """The smallest area that holds every tile, if there is any."""
    used = [layer for layer in layers if layer.gids.size]
    if not used:
        return None
    xs, ys = (np.concatenate(axis) for axis in ([p.xs for p in used], [p.ys for p in used]))
    return Area(int(xs.min()), int(ys.min()), int(np.ptp(xs)) + 1, int(np.ptp(ys)) + 1)


def check_size(width: int, height: int, path: Path) -> None:
    if min(width, height) < 1 or width * height > MAX_CELLS:
        raise InputError(path, f"a size of {width} × {height} tiles is out of range")


def _decode(block: Node, layer: Node, path: Path) -> NDArray[np.uint32]:
    width, height = int(block["width"]), int(block["height"])
    check_size(width, height, path)
    data, where = block["data"], f"layer {layer.get('name', '')!r}"
    try:
        if isinstance(data, list):
            gids = np.array([int(gid) for gid in data], np.uint32)
        elif layer.get("encoding") == "base64":
            # One cell too many is enough to tell that the data is too long.
            limit = 4 * (width * height + 1)
            raw = _decompress(base64.b64decode(data), layer.get("compression", ""), limit=limit)
            gids = np.frombuffer(raw, "<u4")
        else:
            raise ValueError(f"unknown encoding {layer.get('encoding')!r}")
    except (OverflowError, ValueError, zlib.error, zstandard.ZstdError) as error:
        raise InputError(path, f"{where} has broken data: {error}") from error
    if gids.size != width * height:
        amount = "few" if gids.size < width * height else "many"
        raise InputError(path, f"{where} has too {amount} cells for {width} × {height} tiles")
    return gids.reshape(height, width)


def _decompress(packed: bytes, compression: str, *, limit: int) -> bytes:
    if compression in ("zlib", "gzip"):
        return zlib.decompressobj(ZLIB_OR_GZIP).decompress(packed, limit)
    if compression == "zstd":
        return zstandard.ZstdDecompressor().stream_reader(packed).read(limit)
    if compression:
        raise ValueError(f"unknown compression {compression!r}")
    return packed
