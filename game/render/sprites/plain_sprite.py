"""Makes a sheet of one picture, so that a mod needs no more than a PNG for a building or a unit."""

from pathlib import Path

from PIL import Image, ImageDraw, ImageOps

from game.errors import InputError
from game.render.sprites.sheets import Frame, Index, PixelBox, Sheet
from game.tiled.images import opened_image

PIXELS_PER_TILE = 64
_LARGEST_FIGURE, _TALLEST_BUILDING, _WIDEST_BUILDING = 256, 768, 768
_ICON = 96
_SHADOW = 16, 28, 52, 90


def plain_sheet(path: Path, footprint: tuple[int, int] | None) -> Sheet:
    """A sheet made from one picture.

    A building is as wide as its footprint, and stands on its south edge. A figure faces east.
    """
    with opened_image(path, path.parent) as image:
        picture = image.convert("RGBA")
    picture = picture.crop(solid_box(picture, path))
    picture.thumbnail(
        (_WIDEST_BUILDING, _TALLEST_BUILDING) if footprint else (_LARGEST_FIGURE,) * 2
    )
    width, height = picture.size
    side, shade = max(width, height), Image.new("RGBA", (width, max(width // 3, 1)))
    ImageDraw.Draw(shade).ellipse((0, 0, *shade.size), _SHADOW)
    portrait = Image.new("RGBA", (side, side))
    portrait.paste(picture, ((side - width) // 2, (side - height) // 2))
    fallen = picture.rotate(90, expand=True)
    icon, missile = portrait.copy(), picture.copy()
    icon.thumbnail((_ICON, _ICON), Image.Resampling.LANCZOS)
    missile.thumbnail((PIXELS_PER_TILE, PIXELS_PER_TILE), Image.Resampling.LANCZOS)
    parts = [picture, ImageOps.mirror(picture), fallen, portrait, shade, icon, missile]
    sheet, (east, west, lying, square, shadow, small, flying) = _in_a_row(parts)
    clips = {"portrait": [Frame(square, (0, 0))], "icon": [Frame(small, (0, 0))]}
    clips["missile"] = [Frame(flying, (missile.width / 2, missile.height / 2))]
    if footprint:
        scale = width / footprint[0]
        clips["level_1"] = [Frame(east, (width / 2, height - footprint[1] / 2 * scale))]
        return Sheet(Index(scale, clips), sheet.copy)
    feet, under = (width / 2, height), (shade.width / 2, shade.height / 2)
    eastward, westward = ([Frame(box, feet, shadow, under)] for box in (east, west))
    corpse = [Frame(lying, (height / 2, width * 0.7))]
    for facing in ("south", "east", "north", "west"):
        clips[f"idle_{facing}"] = clips[f"walk_{facing}"] = (
            westward if facing == "west" else eastward
        )
        clips[f"death_{facing}"] = corpse
    clips["prop"] = eastward
    return Sheet(Index(PIXELS_PER_TILE, clips), sheet.copy)


def solid_box(picture: Image.Image, path: Path) -> tuple[int, int, int, int]:
    """The bounds within a picture's clear margins. Raises InputError if it is all clear."""
    if not (solid := picture.getchannel("A").getbbox()):
        raise InputError(path, "it is wholly transparent")
    return solid


def _in_a_row(pictures: list[Image.Image]) -> tuple[Image.Image, list[PixelBox]]:
    sheet = Image.new("RGBA", (sum(it.width for it in pictures), max(it.height for it in pictures)))
    boxes, left = [], 0
    for picture in pictures:
        sheet.paste(picture, (left, 0))
        boxes.append((left, 0, *picture.size))
        left += picture.width
    return sheet, boxes
