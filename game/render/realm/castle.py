"""The castle screen's picture: a backdrop, and on each of its plots a building at some stage."""

from functools import lru_cache

from PIL import Image

from game.render.sprites.sheet_registry import SheetRegistry, frame_image, sheet_registry
from game.render.sprites.sheets import Index

STAGES = 4
_SHEET = "realm_castle"
_SCAFFOLD_SETBACK = 16  # Pixels from the bottom of a plot's box to the foot of its scaffold.

_Spot = tuple[float, float]


def castle_picture(stages: tuple[tuple[str, int], ...], at_work: frozenset[str]) -> Image.Image:
    """Draws each (art id, stage) on its plot, with scaffolding if at work.

    The image is cached, so callers must not change it.
    """
    return _picture(sheet_registry(), stages, at_work)


def plots() -> dict[str, tuple[float, float, float, float]]:
    """Each art id's clickable x, y, width and height, as fractions from the top left."""
    index = _index(sheet_registry())
    width, height = frame_image(_SHEET, "backdrop").size
    return {
        art: (left / width, top / height, (right - left) / width, (bottom - top) / height)
        for art, (_, (left, top), (right, bottom)) in _spots(index).items()
    }


@lru_cache(maxsize=4)
def _picture(
    sheets: SheetRegistry, stages: tuple[tuple[str, int], ...], at_work: frozenset[str]
) -> Image.Image:
    index = _index(sheets)
    spots = _spots(index)
    picture = frame_image(_SHEET, "backdrop").copy()

    def lay(clip: str, number: int, spot: _Spot) -> None:
        if frames := index.clips.get(clip):
            number = min(number, len(frames) - 1)
            x, y = frames[number].anchor
            corner = round(spot[0] - x), round(spot[1] - y)
            picture.alpha_composite(frame_image(_SHEET, clip, number), corner)

    shown = sorted((it for it in stages if it[0] in spots), key=lambda it: spots[it[0]][0][1])
    for art, stage in shown:
        if stage > 0:
            lay(f"{art}_behind", stage - 1, spots[art][0])
    for art, stage in shown:
        foot, _, (_, bottom) = spots[art]
        lay(art if stage > 0 else "plot", max(stage - 1, 0), foot)
        if art in at_work:
            lay("scaffold", int(stage > 1), (foot[0], bottom - _SCAFFOLD_SETBACK))
    return picture


@lru_cache(maxsize=1)
def _index(sheets: SheetRegistry) -> Index:
    sheet = sheets.sheet(_SHEET)
    return sheet.index if sheet else Index(1, {})


def _spots(index: Index) -> dict[str, list[_Spot]]:
    """In pixels, each plot's middle and then its box's top left and bottom right."""
    scale = index.pixels_per_tile
    return {
        art: [(frame.anchor[0] + x * scale, frame.anchor[1] + y * scale) for x, y in points]
        for frame in index.clips.get("backdrop", [])[:1]
        for art, points in frame.points.items()
        if len(points) == 3
    }
