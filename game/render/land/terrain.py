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


def _boxes(tiles: NDArray[np.bool_]) -> NDArray[np.float32]:
    return rectangles(tiles).astype(np.float32)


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
        self.road_tiles, self.water_tiles, self._wet, self._busy = np.zeros((4, *woods.shape), bool)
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
        self._wet[area.cells] = _tiles_with(ways[..., 2] > (SHORE - 0.14) * 255)
        self._waters = _boxes(self._wet)
        self._upload("soils", self._soils, area)
        self._upload("ways", self._ways, area)
        self._divide(area)

    def set_roads(self, laid: NDArray[np.bool_], worn: NDArray[np.bool_], area: Rect) -> None:
        """Update the laid roads and worn paths, which have changed only within `area`."""
        rows, columns = about = area.grown(_BLUR_REACH).cells
        wear = np.maximum(laid[about] * 0.92, worn[about] * 0.68)
        bare = np.zeros_like(self._painted_roads)
        blurred = Rect(columns.start, rows.start, *wear.shape[::-1]).scaled(SAMPLES)
        bare[blurred.cells] = Smoother(*wear.shape[::-1])(wear, 0.55)
        changed = area.scaled(SAMPLES).cells
        self._ways[changed][..., 0] = _bytes(self._painted_roads[changed] + bare[changed])
        self._upload("ways", self._ways, area)
        self._divide(area)

    def _upload(self, name: str, field: NDArray[np.uint8], area: Rect) -> None:
        rows, columns = area.scaled(SAMPLES).cells
        samples = field[rows, columns]
        viewport = columns.start, rows.start, samples.shape[1], samples.shape[0]
        self._textures[name].write(samples.tobytes(), viewport=viewport)

    def _divide(self, changed: Rect) -> None:
        """Split the map into plain turf, which uses a much shorter shader, and all other ground."""
        busy, samples = self._busy, changed.scaled(SAMPLES).cells
        ways, soils = self._ways[samples], self._soils[samples]
        busy[changed.cells] = _tiles_with((ways[..., 0] | ways[..., 2] | soils[..., 3]) > 31)
        self._parts = (self._turf, _boxes(~busy)), (self._ground, _boxes(busy))

    def draw_ground(self, box: Box, view: Box, pixels_per_tile: float) -> None:
        for shader, boxes in self._parts:
            shader.draw(
                patches(boxes[touching(boxes, box)]),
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
                patches(self._waters[touching(self._waters, view)]),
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
