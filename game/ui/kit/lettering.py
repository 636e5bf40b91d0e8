"""Measures, wraps and rasterises text with Pillow. Sizes here are in pixels."""

from functools import cache, lru_cache
from itertools import groupby
from pathlib import Path
from typing import NamedTuple

from PIL import Image, ImageDraw, ImageFont

from game.ui.kit.fonts import font_for, own_font

LEADING = 1.3
MARGIN = 3  # round a raster, for letters that lean out of their line


class Face(NamedTuple):
    pixels: int
    bold: bool
    italic: bool


@cache
def font_of(face: Face, file: Path | None = None) -> ImageFont.FreeTypeFont:
    """The Pillow font for a face: the game's own, unless another file is given."""
    path = file or own_font(bold=face.bold, italic=face.italic)
    return ImageFont.truetype(path, face.pixels, layout_engine=ImageFont.Layout.BASIC)


@lru_cache(maxsize=4096)
def width_of(text: str, face: Face) -> float:
    return sum(font.getlength(run) for run, font in _runs(text, face))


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
    """One line of text as a white image on transparency, with MARGIN on every side."""
    size = round(width_of(text, face)) + 2 * MARGIN, round(face.pixels * LEADING) + 2 * MARGIN
    mask = Image.new("L", size)
    baseline = MARGIN + round(face.pixels * 0.98)
    pen, x = ImageDraw.Draw(mask), float(MARGIN)
    for run, font in _runs(text, face):
        pen.text((x, baseline), run, 255, font, anchor="ls")
        x += font.getlength(run)
    return Image.merge("RGBa", [mask] * 4)


def _runs(text: str, face: Face) -> list[tuple[str, ImageFont.FreeTypeFont]]:
    """The text in pieces, each with the font that has its letters."""
    if text.isascii():
        return [(text, font_of(face))]
    runs = groupby(text, lambda letter: font_for(letter, face.bold, face.italic))
    return [("".join(letters), font_of(face, file)) for file, letters in runs]


def _fitting(text: str, face: Face, width: float) -> int:
    too_long = (end for end in range(1, len(text) + 1) if width_of(text[:end], face) > width)
    return next(too_long, len(text) + 1) - 1
