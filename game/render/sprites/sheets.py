"""Reading sprite sheets: a PNG, and a JSON file that says where each clip's frames are."""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cache, cached_property, partial
from pathlib import Path
from typing import Annotated

from PIL import Image, ImageDraw
from pydantic import Field, TypeAdapter, ValidationError

from game import limits
from game.content.mistakes.values import first_fault
from game.errors import InputError
from game.render.sprites.packed_image import PackedImage
from game.resources import ASSETS
from game.tiled.images import opened_image

SPRITES = ASSETS / "sprites"

_Corner = Annotated[int, Field(ge=0, le=limits.IMAGE_SIDE)]
_Side = Annotated[int, Field(ge=1, le=2048)]
_Offset = Annotated[float, Field(ge=-limits.IMAGE_SIDE, le=limits.IMAGE_SIDE)]
_Spot = tuple[_Offset, _Offset]
_Scale = Annotated[float, Field(ge=1 / 64, le=64)]
PixelBox = tuple[_Corner, _Corner, _Side, _Side]  # x, y, width, height.
Points = dict[str, list[_Spot]]


@dataclass(frozen=True)
class Coat:
    """A picture laid over a frame: snow, damage, or what glows at night."""

    box: PixelBox
    anchor: _Spot


@dataclass(frozen=True)
class Frame:
    box: PixelBox
    anchor: _Spot  # From the box's top-left.
    shadow_box: PixelBox | None = None
    shadow_anchor: _Spot = (0, 0)
    points: Points = field(default_factory=dict)
    coats: dict[str, Coat] = field(default_factory=dict)


@dataclass(frozen=True)
class Index:
    pixels_per_tile: Annotated[float, Field(ge=1, le=limits.IMAGE_SIDE)]
    clips: dict[str, Annotated[list[Frame], Field(min_length=1)]]
    shadow_scale: _Scale = 1  # How many times wider a shadow's pixel is than a body's.
    coat_scale: _Scale = 1


@dataclass(frozen=True)
class Sheet:
    index: Index
    read_image: Callable[[], Image.Image]

    @cached_property
    def _pixels(self) -> PackedImage:
        """The sheet's pixels, decoded on first use, since a game shows only some of the sheets."""
        return PackedImage(self.read_image())

    def decode(self) -> None:
        self.cut((0, 0, 1, 1))

    def cut(self, box: PixelBox) -> Image.Image:
        return self._pixels.cut(*box)


_INDEX = TypeAdapter(Index)


def read_sheet(path: Path) -> Sheet:
    """Read the sheet whose JSON file is at `path`."""
    try:
        index = _INDEX.validate_json(limits.read_bytes(path))
        with opened_image(path.with_suffix(".png"), path):
            return Sheet(index, partial(_decode, path))
    except ValidationError as error:
        raise InputError(path, first_fault(error)) from error
    except OSError as error:
        raise InputError(path, f"the sheet cannot be read: {error}") from error


def _decode(path: Path) -> Image.Image:
    with opened_image(path.with_suffix(".png"), path) as image:
        decoded: Image.Image = image.copy()
    return decoded


@cache
def stand_in() -> Sheet:
    """What is drawn in place of art that is not there: a crossed magenta box."""
    image = Image.new("RGBA", (48, 48), "#d63cc8")
    draw = ImageDraw.Draw(image)
    draw.line([(0, 0), (47, 47), (47, 0), (0, 47), (0, 0), (47, 0)], "#2a1030", width=4)
    draw.rectangle((0, 0, 47, 47), outline="#2a1030", width=4)
    return Sheet(Index(64, {"stand_in": [Frame((0, 0, 48, 48), (24, 44))]}), image.copy)
