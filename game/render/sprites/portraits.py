"""Reads a portrait from a picture of any size."""

from pathlib import Path

from PIL import Image, ImageOps

from game.render.sprites.plain_sprite import solid_box
from game.tiled.images import opened_image

_LARGEST = 512, 512
_PIXEL_ART = 96


def read_portrait(path: Path) -> Image.Image:
    """Keeps its margins, which are the artist's framing. Raises InputError."""
    with opened_image(path, path.parent) as image:
        image.draft("RGB", _LARGEST)  # a large JPEG is decoded small
        picture = ImageOps.exif_transpose(image).convert("RGBA")
    solid_box(picture, path)
    if max(picture.size) <= _PIXEL_ART:  # the painter would blur it
        return ImageOps.scale(picture, 256 // max(picture.size), Image.Resampling.NEAREST)
    picture.thumbnail(_LARGEST, Image.Resampling.LANCZOS)
    return picture
