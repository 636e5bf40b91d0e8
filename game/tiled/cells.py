"""Tile layer data in every encoding, whole or in the chunks of an infinite map."""

import base64
import zlib
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import zstandard
from numpy.typing import NDArray

from game import limits
from game.errors import InputError
from game.tiled.documents import Node

GID_MASK = 0x0FFFFFFF
FLIP_SHIFT = 29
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


def blocks_of(layer: Node) -> list[Node]:
    return layer.get("chunks") or ([layer] if layer.get("data") else [])


def check_blocks(blocks: list[Node], path: Path) -> None:
    for block in blocks:
        check_size(int(block["width"]), int(block["height"]), path)
    if sum(int(block["width"]) * int(block["height"]) for block in blocks) > limits.CELLS:
        raise InputError(
            path, f"its layers have more than {limits.CELLS:,} cells in all; merge some layers"
        )


def read_cells(layer: Node, path: Path) -> Painted:
    xs, ys, gids = [np.empty(0, np.int64)], [np.empty(0, np.int64)], [np.empty(0, np.uint32)]
    for block in blocks_of(layer):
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


def check_size(width: int, height: int, path: Path, longest: int | None = None) -> None:
    if longest and max(width, height) > longest:
        cause = (
            f"it is {width} × {height} tiles, and a level may be {longest} × {longest}; "
            "make it smaller with Map, Resize Map"
        )
        raise InputError(path, cause)
    if min(width, height) < 1 or width * height > limits.CELLS:
        raise InputError(
            path, f"a size of {width} × {height} tiles is out of range; resize the map"
        )


def _decode(block: Node, layer: Node, path: Path) -> NDArray[np.uint32]:
    width, height = int(block["width"]), int(block["height"])
    data, where = block["data"], f"layer {layer.get('name', '')!r}"
    try:
        if isinstance(data, str) and layer.get("encoding") == "csv":
            data = data.removesuffix(",").split(",", width * height) if data else []
            data[width * height :] = ["0"] * (len(data) > width * height)
        if isinstance(data, list):
            gids = np.array(list(map(int, data[: width * height + 1])), np.uint32)
        elif layer.get("encoding") == "base64":
            # One cell too many is enough to tell that the data is too long.
            limit = 4 * (width * height + 1)
            raw = _decompress(base64.b64decode(data), layer.get("compression", ""), limit=limit)
            gids = np.frombuffer(raw, "<u4")
        else:
            raise ValueError(f"unknown encoding {layer.get('encoding')!r}")
    except (OverflowError, ValueError, zlib.error, zstandard.ZstdError) as error:
        raise InputError(
            path, f"{where} has broken data: {error}; restore the file, or paint the layer again"
        ) from error
    if gids.size != width * height:
        amount = "few" if gids.size < width * height else "many"
        raise InputError(
            path,
            (
                f"{where} has too {amount} cells for {width} × {height} tiles; "
                "restore the file, or paint the layer again"
            ),
        )
    return gids.reshape(height, width)


def _decompress(packed: bytes, compression: str, *, limit: int) -> bytes:
    if compression in ("zlib", "gzip"):
        return zlib.decompressobj(ZLIB_OR_GZIP).decompress(packed, limit)
    if compression == "zstd":
        return (
            zstandard.ZstdDecompressor(max_window_size=limits.FILE_BYTES)
            .stream_reader(packed)
            .read(limit)
        )
    if compression:
        raise ValueError(f"unknown compression {compression!r}")
    return packed
