"""Samples of the map layers for their legend, made from the same art. Needs no OpenGL."""

from PIL import Image, ImageChops

from game.render.layers import LOOKS
from game.render.layers.look import status_colour
from game.render.layers.patterns import CELL, pattern_image
from game.render.palette import Rgb
from game.render.sprites.sheet_registry import frame_image
from game.rules.kingdom.queries.layers import Layer, Status

__all__ = ["SWATCH_SIZE", "status_colour", "swatch"]

SWATCH_SIZE = 88, 36  # Two pixels to a point.
_BADGE = 34


def swatch(layer: Layer, status: Status, colour_blind: bool) -> Image.Image:
    """A stretch of the layer's line, or the icon on its tags, and then the status's badge."""
    look, colour = LOOKS[layer], status_colour(status, colour_blind)
    width, height = SWATCH_SIZE
    image = Image.new("RGBA", SWATCH_SIZE)
    if look.line is None:
        sample = frame_image("icons", look.icon)
        sample.thumbnail((_BADGE, _BADGE))
    else:
        sample = pattern_image(look.pattern(status)).resize((CELL[0] * 2, CELL[1] * 2))
        sample = ImageChops.offset(sample, CELL[0], 0)  # Centred on a gap.
        sample = _tinted(sample, look.line_colour(status, colour_blind))
    corner = (width - _BADGE - sample.width) // 2, (height - sample.height) // 2
    image.alpha_composite(sample, corner)
    badge = _tinted(frame_image("signs", status).resize((_BADGE, _BADGE)), colour)
    image.alpha_composite(badge, (width - _BADGE, (height - _BADGE) // 2))
    return image


def _tinted(image: Image.Image, colour: Rgb) -> Image.Image:
    return ImageChops.multiply(image, Image.new("RGBA", image.size, colour))
