"""Packs a subject's sprites into one PNG, with a JSON file that says where each frame is."""

import json
import math
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

import numpy as np
from PIL import Image

from game.resources import ASSETS
from tools.artgen.model import PIXELS_PER_TILE
from tools.artgen.palette import palettised
from tools.artgen.render import SHADOW_COLOUR, Sprite

SPRITES = ASSETS / "sprites"
_GUTTER = 2  # keeps texture filtering from mixing neighbours
_SHADOW_SCALE = 3  # shadows are soft, so one stored pixel can span several
_COAT_SCALE = 2
_FULL_COLOUR = ("icons", "props", "realm")  # too many hues and soft glows for one palette
_PALETTISED = ("realm_castle", "realm_land")  # of those, the ones too large to keep so
_SNUG = ("realm",)  # frames so large that a poor width wastes much of the sheet

Clips = Mapping[str, Sequence[Sprite]]


def write_sheet(
    subject: str, clips: Clips, folder: Path = SPRITES, *, pixels_per_tile: int = PIXELS_PER_TILE
) -> None:
    """Write `subject`.png and `subject`.json."""
    family = subject.partition("_")[0]
    boxes: list[list[int]] = []
    cutouts: list[Image.Image] = []

    def place(layer: Image.Image, anchor: Sequence[float]) -> tuple[list[int], list[float]]:
        """A box, which `_shelve` moves later, and the anchor in it."""
        left, top, _, _ = bounds = layer.getbbox() or (0, 0, 1, 1)
        cutouts.append(layer.crop(bounds))
        boxes.append([0, 0, *cutouts[-1].size])
        return boxes[-1], [round(anchor[0] - left, 2), round(anchor[1] - top, 2)]

    def describe(sprite: Sprite) -> dict[str, Any]:
        frame: dict[str, Any] = {}
        frame["box"], frame["anchor"] = place(sprite.image, sprite.anchor)
        if sprite.shadow:
            frame["shadow_box"], frame["shadow_anchor"] = place(
                _coarse(sprite.shadow), [pixels / _SHADOW_SCALE for pixels in sprite.anchor]
            )
        for name, coat in sprite.coats.items():
            if (small := _halved(coat)).getbbox():
                box, anchor = place(small, [pixels / _COAT_SCALE for pixels in sprite.anchor])
                frame.setdefault("coats", {})[name] = {"box": box, "anchor": anchor}
        if sprite.points:
            frame["points"] = {k: np.round(spots, 3).tolist() for k, spots in sprite.points.items()}
        return frame

    index: dict[str, Any] = {
        "pixels_per_tile": pixels_per_tile,
        "shadow_scale": _SHADOW_SCALE,
        "coat_scale": _COAT_SCALE,
        "clips": {name: [describe(each) for each in frames] for name, frames in clips.items()},
    }

    sheet = Image.new("RGBA", _shelve(boxes, _sheet_width(boxes, snug=family in _SNUG)))
    for cutout, (left, top, _, _) in zip(cutouts, boxes, strict=True):
        sheet.paste(cutout, (left, top))
    folder.mkdir(parents=True, exist_ok=True)
    if family in _FULL_COLOUR and subject not in _PALETTISED:
        stored = without_hidden_colour(with_fewer_shades(sheet) if family in _SNUG else sheet)
    else:
        stored = palettised(sheet)
    stored.save(folder / f"{subject}.png", optimize=True)
    (folder / f"{subject}.json").write_text(json.dumps(index) + "\n", encoding="utf-8")


def _coarse(shadow: Image.Image) -> Image.Image:
    """A shadow as it is stored: small, and without the fringe that is too faint to see."""
    darkness = shadow.getchannel("A").reduce(_SHADOW_SCALE)
    coarse = Image.new("RGBA", darkness.size, SHADOW_COLOUR)
    coarse.putalpha(darkness.point(lambda alpha: alpha * (alpha > 2)))
    return coarse


def _halved(coat: Image.Image) -> Image.Image:
    """A coat as it is stored. Its few shades leave the palette to the sprite itself."""
    small = coat.reduce(_COAT_SCALE)
    small.putalpha(small.getchannel("A").point(lambda alpha: round(alpha / 17) * 17))
    return small


def _sheet_width(boxes: list[list[int]], *, snug: bool) -> int:
    """One that makes the sheet about square. A `snug` one is the nearby width that wastes least."""
    area = sum((width + _GUTTER) * (height + _GUTTER) for _, _, width, height in boxes)
    narrowest = max(box[2] for box in boxes) + 2 * _GUTTER
    stretches = np.linspace(0.8, 1.5, 100) if snug else [1.1]
    widths = [max(int(math.sqrt(area) * stretch), narrowest) for stretch in stretches]
    return min(widths, key=lambda width: math.prod(_shelve(boxes, width)))


def _shelve(boxes: list[list[int]], sheet_width: int) -> tuple[int, int]:
    """Move the boxes onto shelves, tallest first, and give the size of the sheet."""
    left = top = bottom = _GUTTER
    for box in sorted(boxes, key=lambda box: -box[3]):
        if left + box[2] + _GUTTER > sheet_width:
            left, top = _GUTTER, bottom
        box[:2] = left, top
        left += box[2] + _GUTTER
        bottom = max(bottom, top + box[3] + _GUTTER)
    return sheet_width, bottom


def with_fewer_shades(sheet: Image.Image) -> Image.Image:
    """64 a channel. The eye cannot tell, and the file is a third smaller."""
    return sheet.point(lambda value: round(round(value * 63 / 255) * 255 / 63))


def without_hidden_colour(sheet: Image.Image) -> Image.Image:
    """Clear the colour of transparent pixels, which would only swell the file."""
    pixels = np.array(sheet)
    pixels[pixels[..., 3] == 0] = 0
    return Image.fromarray(pixels)
