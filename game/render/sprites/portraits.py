"""Reads a portrait from a picture of any size."""

from pathlib import Path

from PIL import Image, ImageOps

from game.render.sprites.plain_sprite import solid_part
from game.tiled.images import opened_image

_LARGEST = 512, 512


def read_portrait(path: Path) -> Image.Image:
    """Raises InputError."""
    with opened_image(path, path) as image:
        picture = solid_part(ImageOps.exif_transpose(image), path)
    picture.thumbnail(_LARGEST, Image.Resampling.LANCZOS)
    return picture
