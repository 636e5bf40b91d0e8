"""Measuring, wrapping and rasterising text, by Pillow. Sizes here are in pixels."""

from functools import cache, lru_cache
from typing import NamedTuple

import fontpkg
from PIL import Image, ImageDraw, ImageFont

LEADING = 1.3
MARGIN = 3  # round a raster, for letters that lean out of their line


class Face(NamedTuple):
    pixels: int
    bold: bool
    italic: bool


@cache
def font_of(face: Face) -> ImageFont.FreeTypeFont:
    style = "italic" if face.italic else "normal"
    path = fontpkg.path("PT Serif", weight=700 if face.bold else 400, style=style)
    return ImageFont.truetype(path, face.pixels, layout_engine=ImageFont.Layout.BASIC)


@lru_cache(maxsize=4096)
def width_of(text: str, face: Face) -> float:
    return font_of(face).getlength(text)


@lru_cache(maxsize=4096)
def wrapped(text: str, face: Face, width: int) -> tuple[str, ...]:
    lines = []
    for paragraph in text.split("\n"):
        line = ""
        for word in paragraph.split(" "):
            longer = f"{line} {word}" if line else word
            if line and width_of(longer, face) > width:
                lines.append(line)
                longer = word
            # A word that is too long by itself, such as a path, breaks at a hyphen or anywhere.
            while width_of(longer, face) > width and len(longer) > 1:
                cut = max(_fitting(longer, face, width), 1)
                cut = longer.rfind("-", 1, cut) + 1 or cut
                lines.append(longer[:cut])
                longer = longer[cut:]
            line = longer
        lines.append(line)
    return tuple(lines)


@lru_cache(maxsize=4096)
def shortened(text: str, face: Face, width: int) -> str:
    if width_of(text, face) <= width:
        return text
    return text[: _fitting(text, face, width - width_of("…", face))].rstrip() + "…"


def raster(text: str, face: Face) -> Image.Image:
    """White on clear, with MARGIN all round one line's box."""
    size = round(width_of(text, face)) + 2 * MARGIN, round(face.pixels * LEADING) + 2 * MARGIN
    mask = Image.new("L", size)
    baseline = MARGIN + round(face.pixels * 0.98)
    ImageDraw.Draw(mask).text((MARGIN, baseline), text, 255, font_of(face), anchor="ls")
    return Image.merge("RGBa", [mask] * 4)


def _fitting(text: str, face: Face, width: float) -> int:
    too_long = (end for end in range(1, len(text) + 1) if width_of(text[:end], face) > width)
    return next(too_long, len(text) + 1) - 1
