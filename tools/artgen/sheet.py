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
from tools.artgen.render import Sprite

SPRITES = ASSETS / "sprites"
_GUTTER = 2  # keeps texture filtering from mixing neighbours

Clips = Mapping[str, Sequence[Sprite]]


def write_sheet(subject: str, clips: Clips, folder: Path = SPRITES) -> None:
    """Write `subject`.png and `subject`.json."""
    cutouts: list[Image.Image] = []
    boxes: list[list[int]] = []

    def describe(sprite: Sprite) -> dict[str, Any]:
        frame: dict[str, Any] = {}
        for prefix, layer in (("", sprite.image), ("shadow_", sprite.shadow)):
            if layer is None:
                continue
            left, top, right, bottom = layer.getbbox() or (0, 0, 1, 1)
            cutouts.append(layer.crop((left, top, right, bottom)))
            boxes.append([0, 0, right - left, bottom - top])
            frame[f"{prefix}box"] = boxes[-1]
            frame[f"{prefix}anchor"] = [sprite.anchor[0] - left, sprite.anchor[1] - top]
        if sprite.points:
            frame["points"] = {k: np.round(spots, 3).tolist() for k, spots in sprite.points.items()}
        return frame

    index: dict[str, Any] = {
        "pixels_per_tile": PIXELS_PER_TILE,
        "clips": {name: [describe(each) for each in frames] for name, frames in clips.items()},
    }

    sheet = Image.new("RGBA", _shelve(boxes))
    for cutout, (left, top, _, _) in zip(cutouts, boxes, strict=True):
        sheet.paste(cutout, (left, top))
    folder.mkdir(parents=True, exist_ok=True)
    _without_hidden_colour(sheet).save(folder / f"{subject}.png")
    (folder / f"{subject}.json").write_text(json.dumps(index) + "\n", encoding="utf-8")


def _shelve(boxes: list[list[int]]) -> tuple[int, int]:
    """Move the boxes onto shelves, tallest first, and give the size of the sheet."""
    area = sum((width + _GUTTER) * (height + _GUTTER) for _, _, width, height in boxes)
    sheet_width = max(int(math.sqrt(area) * 1.1), *(box[2] + 2 * _GUTTER for box in boxes))
    left = top = bottom = _GUTTER
    for box in sorted(boxes, key=lambda box: -box[3]):
        if left + box[2] + _GUTTER > sheet_width:
            left, top = _GUTTER, bottom
        box[:2] = left, top
        left += box[2] + _GUTTER
        bottom = max(bottom, top + box[3] + _GUTTER)
    return sheet_width, bottom


def _without_hidden_colour(sheet: Image.Image) -> Image.Image:
    """Clear the colour of transparent pixels, which would only swell the file."""
    pixels = np.array(sheet)
    pixels[pixels[..., 3] == 0] = 0
    return Image.fromarray(pixels)
