"""The ground: painted by a shader from smooth fields, with moving water on top."""

from functools import lru_cache
from typing import Any

import numpy as np
from arcade import ArcadeContext
from arcade.gl import Texture2D
from numpy.typing import NDArray
from PIL import Image

from game.content.geometry import Rect
from game.content.levels.scenery import THEMES, Theme
from game.render.gl.shaders import PATCH, Box, QuadPass, blending, patches, rectangles, touching
from game.render.land.backdrop import Backdrop
from game.render.land.climates import CLIMATES
from game.render.land.fields import SAMPLES, SHORE, Smoother, grain_of, soil_fields, way_fields
from game.render.sprites.sheets import SPRITES

_GRASS, _BLIGHT, _SWAMP, _DIRT, _STONE, _WATER = range(6)  # A theme's rows of land_ramps.png.
_BLUR_REACH = 3  # Tiles.
_BAND = 32  # Rows of tiles.
GROUND_REACH = 6
"""The tiles round a corner whose look depends on it, as the depth of water does."""


@lru_cache(maxsize=8)
def load_pattern(ctx: ArcadeContext, name: str) -> Texture2D:
    """One of the seamless patterns that the art generator bakes."""
    with Image.open(SPRITES / f"land_{name}.png") as image:
        texture = ctx.texture(image.size, data=image.convert("RGBA").tobytes())
    texture.build_mipmaps()
    texture.filter = ctx.LINEAR_MIPMAP_NEAREST, ctx.LINEAR
    return texture


def ground_ramps(theme: Theme) -> NDArray[np.float64]:
    """Colours from 0 to 1, at [kind of ground, stop from shade to light]."""
    with Image.open(SPRITES / "land_ramps.png") as image:
        by_theme = np.split(np.asarray(image.convert("RGB")) / 255, len(THEMES))
    return by_theme[THEMES.index(theme)]


def _tiles_with(samples: NDArray[np.bool_]) -> NDArray[np.bool_]:
    rows = np.logical_or.reduce([samples[step::SAMPLES] for step in range(SAMPLES)])
    return np.asarray(np.logical_or.reduce([rows[:, step::SAMPLES] for step in range(SAMPLES)]))


class _Tiles:
    """A set of tiles, and the boxes that cover it. Only the bands that change are boxed again."""

    def __init__(self, width: int, height: int) -> None:
        self._tiles = np.zeros((height, width), bool)
        self._bands: dict[int, NDArray[np.float32]] = {}
        self._boxes: NDArray[np.float32] | None = None

    def set(self, area: Rect, tiles: NDArray[np.bool_]) -> None:
        rows = np.flatnonzero((self._tiles[area.cells] != tiles).any(axis=1)) + max(area.y, 0)
        self._tiles[area.cells] = tiles
        for top in np.unique(rows // _BAND * _BAND).tolist():
            self._bands.pop(top, None)
            self._boxes = None

    def touching(self, box: Box) -> NDArray[np.float32]:
        if self._boxes is None:
            tops = range(0, len(self._tiles), _BAND)
            for top in (it for it in tops if it not in self._bands):
                boxes = rectangles(self._tiles[top : top + _BAND]) + np.array([0, top, 0, top])
                self._bands[top] = boxes.astype(np.float32)
            self._boxes = np.concatenate([self._bands[it] for it in tops])
        return self._boxes[touching(self._boxes, box)]


def _bytes(field: NDArray[Any]) -> NDArray[np.uint8]:
    return np.asarray(np.clip(field, 0, 1) * 255 + 0.5, np.uint8)


class Terrain:
    def __init__(
        self, ctx: ArcadeContext, corners: NDArray[np.uint8], woods: NDArray[np.bool_], theme: Theme
    ) -> None:
        height, width = woods.shape
        self._ctx = ctx
        self._size = width, height
        self._grain = grain_of(width, height)
        self._soils, self._ways = np.zeros((2, height * SAMPLES, width * SAMPLES, 4), np.uint8)
        self._painted_roads = np.zeros(self._ways.shape[:2], np.float32)
        self.road_tiles, self.water_tiles = np.zeros((2, height, width), bool)
        self._wet, self._plain, self._busy = (_Tiles(width, height) for _ in range(3))
        self._ramps, self._climate = ground_ramps(theme), CLIMATES[theme]

        self._textures = {name: load_pattern(ctx, name) for name in ("noise", "marks", "dots")}
        for name in ("soils", "ways"):
            self._textures[name] = ctx.texture(
                (width * SAMPLES, height * SAMPLES),
                wrap_x=ctx.CLAMP_TO_EDGE,
                wrap_y=ctx.CLAMP_TO_EDGE,
            )
        self._turf = QuadPass(ctx, "ground", PATCH, "TURF_ONLY")
        self._ground = QuadPass(ctx, "ground", PATCH)
        self._ripples = QuadPass(ctx, "water", PATCH)
        self.set_ground(corners, woods, Rect(0, 0, width, height))

    def set_ground(self, corners: NDArray[np.uint8], woods: NDArray[np.bool_], area: Rect) -> None:
        """Paint the ground within `area` afresh, without any laid roads."""
        bounds = Rect(0, 0, *self._size)
        about = area.grown(GROUND_REACH).within(bounds)
        near = corners[about._replace(width=about.width + 1, height=about.height + 1).cells]
        meadows, shores = (it[about.scaled(SAMPLES).cells] for it in self._grain)
        inner = area.moved((-about.x, -about.y)).scaled(SAMPLES).cells
        samples = area.scaled(SAMPLES).cells
        self._soils[samples] = _bytes(soil_fields(near, woods[about.cells], meadows)[inner])
        self._ways[samples] = ways = _bytes(way_fields(near, shores)[inner])
        self._painted_roads[samples] = ways[..., 0] / np.float32(255)
        middles = ways[SAMPLES // 2 :: SAMPLES, SAMPLES // 2 :: SAMPLES]
        self.road_tiles[area.cells] = middles[..., 0] > 127
        self.water_tiles[area.cells] = middles[..., 2] > SHORE * 255
        self._wet.set(area, _tiles_with(ways[..., 2] > (SHORE - 0.14) * 255))
        self._upload("soils", self._soils, area)
        self._upload("ways", self._ways, area)
        self._divide(area)

    def set_roads(self, laid: NDArray[np.bool_], worn: NDArray[np.bool_], area: Rect) -> None:
        """Update the laid roads and worn paths, which have changed only within `area`."""
        rows, columns = about = area.grown(_BLUR_REACH).cells
        wear = np.maximum(laid[about] * 0.92, worn[about] * 0.68)
        inner = area.moved((-columns.start, -rows.start)).scaled(SAMPLES).cells
        bare, changed = Smoother(*wear.shape[::-1])(wear, 0.55)[inner], area.scaled(SAMPLES).cells
        self._ways[changed][..., 0] = _bytes(self._painted_roads[changed] + bare)
        self._upload("ways", self._ways, area)
        self._divide(area)

    def _upload(self, name: str, field: NDArray[np.uint8], area: Rect) -> None:
        rows, columns = area.scaled(SAMPLES).cells
        samples = field[rows, columns]
        viewport = columns.start, rows.start, samples.shape[1], samples.shape[0]
        self._textures[name].write(samples.tobytes(), viewport=viewport)

    def _divide(self, changed: Rect) -> None:
        """Split the map into plain turf, which uses a much shorter shader, and all other ground."""
        samples = changed.scaled(SAMPLES).cells
        ways, soils = self._ways[samples], self._soils[samples]
        busy = _tiles_with((ways[..., 0] | ways[..., 2] | soils[..., 3]) > 31)
        self._plain.set(changed, ~busy)
        self._busy.set(changed, busy)

    def draw_ground(self, box: Box, view: Box, pixels_per_tile: float) -> None:
        for shader, tiles in ((self._turf, self._plain), (self._ground, self._busy)):
            shader.draw(
                patches(tiles.touching(box)),
                self._textures,
                view=view,
                map_size=self._size,
                pixel=1 / pixels_per_tile,
                ramps=self._ramps.ravel().tolist(),
                petals=[channel / 255 for petal in self._climate.petals for channel in petal],
                litter=float(self._climate.littered),
            )

    def draw_ripples(
        self, view: Box, pixels_per_tile: float, seconds: float, backdrop: Backdrop
    ) -> None:
        with blending(self._ctx, (self._ctx.ONE, self._ctx.ONE_MINUS_SRC_COLOR)):
            self._ripples.draw(
                patches(self._wet.touching(view)),
                {"noise": self._textures["noise"], "backdrop": backdrop.colour},
                view=view,
                span=backdrop.span,
                pixel=1 / pixels_per_tile,
                seconds=seconds,
            )

    def chart(self, pixels_per_tile: int, area: Rect) -> NDArray[np.float64]:
        """The ground in flat colours, 0 to 255. `pixels_per_tile` divides SAMPLES."""
        step = SAMPLES // pixels_per_tile
        meadow, moss, blight, swamp, road, paving, water, depth = (
            field[area.scaled(SAMPLES).cells][step // 2 :: step, step // 2 :: step, channel, None]
            / 255
            for field in (self._soils, self._ways)
            for channel in range(4)
        )
        shade, middle, light = (self._ramps[:, stop] * 255 for stop in (1, 2, 3))
        chart = middle[_GRASS] + (light[_GRASS] - middle[_GRASS]) * meadow * 0.8
        for colour, amount in (
            (shade[_GRASS], moss * 0.6),
            (middle[_BLIGHT], blight),
            (middle[_SWAMP], swamp),
            ((middle[_DIRT] + light[_DIRT]) / 2, road * 4 - 0.9),
            ((middle[_STONE] + light[_STONE]) / 2, paving * 4 - 1.5),
            (middle[_WATER], (water - SHORE) * 8 + 0.5),
            (shade[_WATER], depth * 1.6 - 0.9),
        ):
            chart += (colour - chart) * np.clip(amount, 0, 1)
        return np.asarray(chart)
