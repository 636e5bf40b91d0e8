"""Reading sprite sheets: a PNG, and a JSON file that says where each clip's frames are."""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cache, cached_property, lru_cache, partial
from pathlib import Path
from typing import Annotated

from PIL import Image, ImageDraw
from pydantic import Field, NonNegativeInt, PositiveFloat, PositiveInt, TypeAdapter, ValidationError

from game.errors import InputError
from game.resources import ASSETS

SPRITES = ASSETS / "sprites"

PixelBox = tuple[NonNegativeInt, NonNegativeInt, PositiveInt, PositiveInt]  # x, y, width, height.
Points = dict[str, list[tuple[float, float]]]


@dataclass(frozen=True)
class Coat:
    """A picture laid over a frame: snow, damage, or what glows at night."""

    box: PixelBox
    anchor: tuple[float, float]


@dataclass(frozen=True)
class Frame:
    box: PixelBox
    anchor: tuple[float, float]  # From the box's top-left.
    shadow_box: PixelBox | None = None
    shadow_anchor: tuple[float, float] = (0, 0)
    points: Points = field(default_factory=dict)
    coats: dict[str, Coat] = field(default_factory=dict)


@dataclass(frozen=True)
class Index:
    pixels_per_tile: PositiveFloat
    clips: dict[str, Annotated[list[Frame], Field(min_length=1)]]
    shadow_scale: PositiveFloat = 1  # How many times wider a shadow's pixel is than a body's.
    coat_scale: PositiveFloat = 1


@dataclass(frozen=True)
class Sheet:
    index: Index
    read_image: Callable[[], Image.Image]

    @cached_property
    def image(self) -> Image.Image:
        """Decoded when it is first needed, since a game shows only some of the sheets."""
        return self.read_image()

    def cut(self, box: PixelBox) -> Image.Image:
        x, y, width, height = box
        return self.image.crop((x, y, x + width, y + height)).convert("RGBA")


_INDEX = TypeAdapter(Index)


def read_sheet(path: Path) -> Sheet:
    """Read the sheet whose JSON file is at `path`."""
    try:
        index = _INDEX.validate_json(path.read_bytes())
        Image.open(path.with_suffix(".png")).close()
        return Sheet(index, partial(_decode, path))
    except ValidationError as error:
        first = error.errors()[0]
        place = ".".join(map(str, first["loc"])) or "the file"
        raise InputError(path, f"{place}: {first['msg']}") from error
    except OSError as error:
        raise InputError(path, f"the sheet cannot be read: {error}") from error


def _decode(path: Path) -> Image.Image:
    try:
        with Image.open(path.with_suffix(".png")) as image:
            decoded: Image.Image = image.copy()
        return decoded
    except OSError as error:
        raise InputError(path, f"the sheet cannot be read: {error}") from error


@cache
def stand_in() -> Sheet:
    """What is drawn in place of art that is not there: a crossed magenta box."""
    image = Image.new("RGBA", (48, 48), "#d63cc8")
    draw = ImageDraw.Draw(image)
    draw.line([(0, 0), (47, 47), (47, 0), (0, 47), (0, 0), (47, 0)], "#2a1030", width=4)
    draw.rectangle((0, 0, 47, 47), outline="#2a1030", width=4)
    return Sheet(Index(64, {"stand_in": [Frame((0, 0, 48, 48), (24, 44))]}), image.copy)


_recent_sheet = lru_cache(maxsize=4)(read_sheet)


def frame_image(subject: str, clip: str, frame: int = 0, folder: Path = SPRITES) -> Image.Image:
    """One frame as a straight-alpha image for the interface, or the stand-in. Needs no OpenGL."""
    path = folder / f"{subject}.json"
    if path.is_file() and clip in (sheet := _recent_sheet(path)).index.clips:
        frames = sheet.index.clips[clip]
        return sheet.cut(frames[frame % len(frames)].box)
    return stand_in().image.copy()
