"""Fog of war, laid over the ground and the sprites alike. Beyond the map it never lifts."""

import math
from collections.abc import Sequence

import numpy as np
import scipy
from arcade import ArcadeContext
from numpy.typing import NDArray

from game.content.geometry import Rect
from game.render.gl.occlusion import cut_out
from game.render.gl.shaders import PATCH, Box, QuadPass, patches, rectangles, touching
from game.render.land.terrain import load_pattern

UNSEEN, REMEMBERED, IN_SIGHT = range(3)
COLOUR = (0x14, 0x18, 0x2E)
REMEMBERED_DARKNESS = 0.4
_NIGHT_RELIEF = 0.3  # How much lighter the fog is at night, which is already dark.

_BEYOND, _BORDER, _CROSS = (9, 10, 20), (138, 114, 66), (36, 43, 68)
_CROSS_GAP, _CROSS_ARM = 110, 8  # Pixels. The gap is rounded up to a power of two of blocks.
_FADE = 3.0  # Tiles from unseen land at which the fog has faded out.
_EASE_SECONDS = 0.22
_REACH = 6  # Tiles over which a change shows, and so the margin updated beyond the view.
_BLOCK = 2  # Tiles. Only blocks where the fog varies take the costly shader.


class Fog:
    def __init__(self, ctx: ArcadeContext, width: int, height: int) -> None:
        self._ctx = ctx
        self._size = width, height
        self.grid = np.full((height, width), IN_SIGHT, np.uint8)
        self._tended = Rect(0, 0, 0, 0)
        """The area around the view in which fog is updated, so a frame costs the same on any map.
        """
        # At [y, x]: how far from unseen land, and how much in sight, each from 0 to 1.
        self._shown = np.zeros((height, width, 2), np.float32)
        self._wanted: NDArray[np.float32] | None = None
        self._settled = False
        self._texture = ctx.texture(self._size, wrap_x=ctx.CLAMP_TO_EDGE, wrap_y=ctx.CLAMP_TO_EDGE)
        self._clouds = load_pattern(ctx, "dots")
        self._clouds.filter = ctx.LINEAR, ctx.LINEAR  # Too soft to need mipmaps.
        self._mist = QuadPass(ctx, "fog", PATCH)
        self._plain_mist = QuadPass(ctx, "fog", PATCH, "PLAIN")
        self._even = QuadPass(ctx, "fog", PATCH, "EVEN")
        blocks = [math.ceil(side / _BLOCK) for side in self.grid.shape]
        self._misty, self._dim, self._unseen = np.zeros((3, *blocks), bool)

    def set(self, grid: NDArray[np.uint8]) -> None:
        about = self._tended.grown(_REACH).cells
        if not np.array_equal(grid[about], self.grid[about]):
            self._wanted = None
        self.grid = grid.copy()

    def advance(self, seconds: float, view: Box) -> None:
        """Ease the fog towards the latest grid. Areas that scroll into view are updated at once."""
        before, self._tended = self._tended, _blocks_about(view, *self._size)
        area, shown = self._tended, self._shown[self._tended.cells]
        if not shown.size:
            return
        if self._wanted is None or area != before:
            self._wanted, self._settled = _softened(self.grid, area), False
        if area != before:
            kept = self._shown[before.cells].copy()
            shown[:], self._shown[before.cells] = self._wanted, kept
        if not self._settled:
            gap = self._wanted - shown
            self._settled = bool(np.abs(gap).max() < 0.01)
            shown += gap * (1 if self._settled else 1 - math.exp(-seconds / _EASE_SECONDS))
            self._send(shown, area)

    def _send(self, shown: NDArray[np.float32], area: Rect) -> None:
        texels = np.zeros((area.height, area.width, 4), np.uint8)
        texels[..., :2] = shown * 255 + 0.5
        self._texture.write(texels.tobytes(), viewport=area)
        inland = texels[..., 0] > 250
        inland[[0, -1]] = inland[:, [0, -1]] = False
        clear = ~_blocks_near(~inland | (texels[..., 1] < 235))
        dim = ~_blocks_near(~inland | (texels[..., 1] > 7))
        unseen = ~_blocks_near(texels[..., 0] > 0)
        blocks = Rect(area.x // _BLOCK, area.y // _BLOCK, *dim.shape[::-1]).cells
        self._dim[blocks], self._unseen[blocks] = dim, unseen
        self._misty[blocks] = ~(clear | dim | unseen)

    def uncovered(self, view: Box, among: NDArray[np.bool_] | bool = True) -> NDArray[np.int64]:
        """Boxes over the land in view that is not wholly fogged, within the blocks `among`."""
        return _boxes(~self._unseen & among, view)

    def blocks_under(self, boxes: NDArray[np.float32]) -> NDArray[np.bool_]:
        blocks = np.zeros(self._unseen.shape, bool)
        for left, top, right, bottom in (boxes // _BLOCK).clip(0).astype(int).tolist():
            blocks[top : bottom + 1, left : right + 1] = True
        return blocks

    def draw(
        self,
        view: Box,
        hidden: Sequence[Box],
        scale: float,
        seconds: float,
        *,
        plain: bool,
        night: float,
    ) -> None:
        west, north, east, south = view
        width, height = self._size
        beyond = [
            (west, north, east, 0),
            (west, height, east, south),
            (west, north, 0, south),
            (width, north, east, south),
        ]
        colour = tuple(channel / 255 for channel in COLOUR)
        remembered = REMEMBERED_DARKNESS * (1 - _NIGHT_RELIEF * night)
        (self._plain_mist if plain else self._mist).draw(
            patches(cut_out(_boxes(self._misty, view), hidden)),
            {"fog": self._texture, "clouds": self._clouds},
            view=view,
            colour=colour,
            map_size=self._size,
            remembered=remembered,
            seconds=seconds,
        )
        dim = patches(_boxes(self._dim, view))
        self._even.draw(dim, {}, view=view, colour=colour, darkness=remembered)
        with self._ctx.enabled_only():
            for boxes, paint in (
                (_boxes(self._unseen, view), COLOUR),
                (self._crosses(view, 1 / scale), _CROSS),
                (np.array(beyond), _BEYOND),
                (self._border(2 / scale), _BORDER),
            ):
                colour = tuple(channel / 255 for channel in paint)
                seen = patches(boxes[touching(boxes, view)])
                self._even.draw(seen, {}, view=view, colour=colour, darkness=1)

    def _crosses(self, view: Box, pixel: float) -> NDArray[np.float64]:
        """The boxes of the crosses drawn on unseen land.

        They fill far fewer pixels than a pattern.
        """
        gap = 1 << int(_CROSS_GAP * pixel / _BLOCK).bit_length()
        y, x = np.nonzero(self._unseen[::gap, ::gap])
        centres = (np.column_stack([x, y, x, y]) * gap + 0.5) * _BLOCK
        bar = np.array([-_CROSS_ARM, -1, _CROSS_ARM, 1]) * pixel
        return np.concatenate([centres + bar, centres + bar[[1, 0, 3, 2]]])

    def _border(self, line: float) -> NDArray[np.float64]:
        width, height = self._size
        return np.array(
            [
                (-line, -line, width + line, 0),
                (-line, height, width + line, height + line),
                (-line, 0, 0, height),
                (width, 0, width + line, height),
            ]
        )


def _blocks_about(view: Box, width: int, height: int) -> Rect:
    """The area around a view, rounded to whole blocks and clipped to the map."""
    left, top = (max(int(edge - _REACH) // _BLOCK * _BLOCK, 0) for edge in view[:2])
    right, bottom = (int(edge + _REACH) // _BLOCK * _BLOCK for edge in view[2:])
    return Rect(left, top, max(min(right, width) - left, 0), max(min(bottom, height) - top, 0))


def _softened(grid: NDArray[np.uint8], area: Rect) -> NDArray[np.float32]:
    rows, columns = area.grown(_REACH).cells
    known, in_sight = grid[rows, columns] != UNSEEN, grid[rows, columns] == IN_SIGHT
    distance = known * _FADE if known.all() else scipy.ndimage.distance_transform_edt(known)
    soft = np.empty((*known.shape, 2), np.float32)
    soft[..., 0] = scipy.ndimage.gaussian_filter(np.minimum(distance / _FADE, 1), 0.8) * known
    soft[..., 1] = scipy.ndimage.gaussian_filter(np.float32(1) * in_sight, 1.2)
    return soft[area._replace(x=area.x - columns.start, y=area.y - rows.start).cells]


def _blocks_near(tiles: NDArray[np.bool_]) -> NDArray[np.bool_]:
    """The blocks that hold one of the tiles, or that filtering lets one reach into."""
    rows, columns = (-(-side // _BLOCK) * _BLOCK for side in tiles.shape)
    padded = np.zeros((rows + 2, columns + 2), bool)
    padded[1 : tiles.shape[0] + 1, 1 : tiles.shape[1] + 1] = tiles
    reach = range(_BLOCK + 2)
    near = np.logical_or.reduce([padded[step : step + rows : _BLOCK] for step in reach])
    return np.asarray(np.logical_or.reduce([near[:, s : s + columns : _BLOCK] for s in reach]))


def _boxes(blocks: NDArray[np.bool_], view: Box) -> NDArray[np.int64]:
    left, top, right, bottom = (max(math.floor(edge / _BLOCK), 0) for edge in view)
    return (rectangles(blocks[top : bottom + 1, left : right + 1]) + (left, top) * 2) * _BLOCK
