"""The pictures that stand for buildings, units and markers in Tiled.

Each has its foot, or the middle of its footprint, in its own middle: the game goes by the centre.
"""

import math

from PIL import Image, ImageDraw

from game.content.catalogue import Content
from game.content.definitions.buildings import BuildingType
from game.content.levels.level import FindKind
from game.content.levels.placing import CHEST, placeable
from game.render.sprites.sheet_registry import SheetRegistry
from game.render.sprites.sheets import stand_in

TILE = 32
_MARKERS = {
    CHEST: "chest",
    FindKind.WAGON: "wagon",
    FindKind.CACHE: "cache",
    FindKind.TREASURE: "pouch",
}
_FOOTPRINT = 255, 255, 255, 110


def object_pictures(content: Content, sheet_registry: SheetRegistry) -> dict[str, Image.Image]:
    pictures = {}
    for name, kind in placeable(content).items():
        if isinstance(kind, BuildingType):
            pictures[name] = _centred(sheet_registry, kind.art, "level_1", footprint=kind.size)
        else:
            pictures[name] = _centred(sheet_registry, kind.art, "idle_south", kind.scale)
    return pictures | {
        name: _centred(sheet_registry, "props", clip) for name, clip in _MARKERS.items()
    }


def _centred(
    sheet_registry: SheetRegistry,
    art: str,
    clip: str,
    scale: float = 1,
    footprint: tuple[int, int] = (0, 0),
) -> Image.Image:
    sheet = sheet_registry.sheet(art)
    if not sheet or clip not in sheet.index.clips:
        sheet, clip = stand_in(), "stand_in"
    frame, scale = sheet.index.clips[clip][0], min(scale * TILE / sheet.index.pixels_per_tile, 2)
    size = [max(round(side * scale), 1) for side in frame.box[2:]]
    anchor = [
        min(max(round(at * scale), 0), 2 * side)
        for at, side in zip(frame.anchor, size, strict=True)
    ]
    x, y = (
        math.ceil(max(at, side - at, min(tiles, 64) * TILE / 2))
        for at, side, tiles in zip(anchor, size, footprint, strict=True)
    )
    picture, (across, down) = Image.new("RGBA", (2 * x, 2 * y)), (it * TILE / 2 for it in footprint)
    if across:
        box = x - across, y - down, x + across - 1, y + down - 1
        ImageDraw.Draw(picture).rectangle(box, outline=_FOOTPRINT)
    body = sheet.cut(frame.box).resize((size[0], size[1]), Image.Resampling.LANCZOS)
    picture.alpha_composite(body, (x - anchor[0], y - anchor[1]))
    return picture
