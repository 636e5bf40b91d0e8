"""Paints a wide view of a level's land from its sprites, back to front. Needs no OpenGL."""

import zlib
from collections.abc import Sequence
from functools import cache

import numpy as np
import scipy
from numpy.typing import NDArray
from PIL import Image, ImageFilter, ImageOps

from game.content.definitions.units import UnitType
from game.content.levels.files import Scenario
from game.content.levels.level import PlacedBuilding
from game.render.land.climates import CLIMATES
from game.render.land.terrain import ground_ramps
from game.render.sprites.sheet_registry import sheet_registry
from game.render.sprites.sheets import Sheet, stand_in

SIZE = 1792, 340
_WIDTH, _HEIGHT = SIZE
HORIZON = 215
_GRASS, _BLIGHT, _DIRT = 0, 1, 3  # Rows of the ground's ramps.
_TREES = 12  # Distinct trees in one row of woods.
_Colour = Sequence[float] | NDArray[np.float64]


def _sheet(subject: str) -> Sheet:
    return sheet_registry().sheet(subject) or stand_in()


class Panorama:
    def __init__(self, scenario: Scenario) -> None:
        self._scenario, self._theme = scenario, scenario.scenery.theme
        self._climate, self._ramps = CLIMATES[self._theme], ground_ramps(self._theme) * 255
        self._random = np.random.default_rng(zlib.crc32(scenario.level.mission.name.encode()))
        self._sheet = cache(_sheet)
        self._mist = np.array(self._climate.sky[1])
        self.picture = _gradient(*self._climate.sky, top=0, bottom=HORIZON - 30)

    def distance(self) -> None:
        """Paints clouds, mountains and hills."""
        noise = self._random.normal(size=(_HEIGHT // 8, _WIDTH // 8))
        billows = scipy.ndimage.gaussian_filter(noise, (1.1, 7))
        clouds = Image.fromarray((np.clip(billows / billows.std() - 0.4, 0, 1) * 150).astype("u1"))
        self.picture.paste((255, 248, 236, 255), mask=clouds.resize(SIZE, Image.Resampling.BICUBIC))
        rock = np.array(self._climate.sky[0]) * 0.8
        peaks = self._ramps[_GRASS, 3] if self._climate.snowy else (rock + self._mist) / 2
        self._ridge(peaks, (rock + self._mist * 2) / 3, middle=110, height=34, roughness=1.9)
        self._ridge(rock * 0.7 + self._mist * 0.3, self._mist, middle=160, height=20, roughness=2)
        hill = (self._ramps[_GRASS, 1] + self._mist) / 2
        self._ridge(hill, hill, middle=HORIZON - 12, height=10, roughness=3)

    def ground(self) -> None:
        grass, dirt = self._ramps[_GRASS], self._ramps[_DIRT]
        self._ridge(grass[3], grass[1], middle=HORIZON + 20, height=3, roughness=4)
        rows, columns = np.ogrid[:_HEIGHT, :_WIDTH]
        self._fill(self._ramps[_BLIGHT, 2], (columns - 1150) / 600 * (rows - 240).clip(0, 50) / 50)
        bend = 314 + 6 * np.sin(columns / 130) + self._outline(2, roughness=1.5)
        self._fill((dirt[2] + dirt[3]) / 2, ((19 - abs(rows - bend)) / 3).clip(0, 1) * 0.85)

    def woods(self, *, foot: int, scale: float, count: int, haze: float) -> None:
        """Paints a row of the level's own trees, each as common as it is there."""
        groups = [it for it in self._scenario.scenery.props if it.prop.habit == "tree" and it.tiles]
        if not groups:
            return
        shares = np.array([len(it.tiles) for it in groups])
        trees = []
        for variant, index in enumerate(
            self._random.choice(len(groups), _TREES, p=shares / shares.sum())
        ):
            subject, _, clip = groups[index].prop.art.partition("/")
            tree = self._cut(self._sheet(subject), (f"{clip}_{self._theme}", clip), variant)
            tree = ImageOps.scale(tree, scale * self._random.uniform(0.8, 1.2))
            hazy = Image.blend(tree, Image.new("RGBA", tree.size, self._climate.sky[1]), haze)
            hazy.putalpha(tree.getchannel("A"))
            trees.append(hazy)
        for index, drop in enumerate(np.sort(self._random.integers(12, size=count)).tolist()):
            tree, x = trees[index % _TREES], int(self._random.integers(-20, _WIDTH))
            self.picture.alpha_composite(tree, (x, foot + drop - tree.height))

    def building(self, placed: PlacedBuilding, x: int, foot: int, *, tallest: int) -> None:
        sheet = self._sheet(self._scenario.content.buildings[placed.kind].art)
        image = self._cut(sheet, (f"level_{placed.level}", "level_1"), 0)
        if "portrait" in sheet.index.clips and not self._climate.snowy:  # portraits omit the yard
            image = self._cut(sheet, ("portrait",), 0)
        self._stand(image, x, foot, min(tallest / image.height, 1))

    def figure(self, unit: UnitType, x: int, foot: int, *, mirrored: bool = False) -> None:
        """Paints a unit from its detailed portrait, scaled by the height of its sprite."""
        sheet = self._sheet(unit.art)
        image = self._cut(sheet, ("portrait",), 0)
        height = min(self._cut(sheet, ("idle_south",), 0).height * unit.scale * 1.35 + 12, 250)
        facing_in = ImageOps.mirror(image) if mirrored else image
        self._stand(facing_in, x, foot, height / image.height)

    def _cut(self, sheet: Sheet, clips: Sequence[str], variant: int) -> Image.Image:
        """A frame of the first of `clips` that the sheet has, with snow on a snowy level."""
        frames = next((sheet.index.clips[it] for it in clips if it in sheet.index.clips), None)
        if not frames:
            return stand_in().read_image()
        frame = frames[variant % len(frames)]
        image = sheet.cut(frame.box)
        if self._climate.snowy and (overlay := frame.coats.get("snow")):
            scale = sheet.index.coat_scale
            x, y = (round(a - b * scale) for a, b in zip(frame.anchor, overlay.anchor, strict=True))
            image.alpha_composite(ImageOps.scale(sheet.cut(overlay.box), scale), (x, y))
        return image

    def _stand(self, image: Image.Image, x: float, foot: float, scale: float) -> None:
        image = ImageOps.scale(image, scale, Image.Resampling.LANCZOS)
        left, bottom = round(x - image.width / 2), round(foot)
        flat = image.getchannel("A").resize((image.width, image.height // 6 + 1))
        soft = ImageOps.expand(flat, 8).filter(ImageFilter.BoxBlur(3)).point(lambda a: a // 3)
        self.picture.paste((16, 28, 52, 255), (left + 4, bottom - flat.height - 6), soft)
        self.picture.alpha_composite(image, (left, bottom - image.height))

    def _outline(self, height: float, roughness: float) -> NDArray[np.float64]:
        """A line across the picture. The lower its `roughness`, the more jagged it is."""
        columns, line = np.arange(_WIDTH), np.zeros(_WIDTH)
        for octave in range(6):
            bends = 10 * 2**octave
            heights = self._random.uniform(-1.7, 1.7, bends) * height / roughness**octave
            line += np.interp(columns, np.linspace(0, _WIDTH, bends), heights)
        return line

    def _ridge(
        self, crest: _Colour, foot: _Colour, *, middle: int, height: float, roughness: float
    ) -> None:
        below = np.arange(_HEIGHT)[:, None] - middle - self._outline(height, roughness)
        land = _gradient(crest, foot, top=middle - height, bottom=middle + 120)
        self.picture.paste(land, mask=Image.fromarray((below.clip(0, 1) * 255).astype("u1")))

    def _fill(self, colour: _Colour, cover: NDArray[np.float64]) -> None:
        red, green, blue = map(int, colour)
        mask = Image.fromarray((cover.clip(0, 1) * 255).astype("u1"))
        self.picture.paste((red, green, blue, 255), mask=mask)


def _gradient(upper: _Colour, lower: _Colour, *, top: float, bottom: float) -> Image.Image:
    share = np.clip((np.arange(_HEIGHT) - top) / (bottom - top), 0, 1)[:, None, None]
    column = np.asarray(upper) * (1 - share) + np.asarray(lower) * share
    return Image.fromarray(column.astype("u1")).convert("RGBA").resize(SIZE)
