"""Flat signs for the map: digits and status badges. They are white, for the game to tint."""

import fontpkg_pt_serif
from PIL import Image, ImageDraw, ImageFont

from tools.artgen.framing import centred
from tools.artgen.model import PIXELS_PER_TILE
from tools.artgen.render import Sprite

_FONT = fontpkg_pt_serif.ROOT / "files" / "PT_Serif-Web-Bold.ttf"
_INK = "#17121c"
_EM = PIXELS_PER_TILE  # So a digit's scale is its font size in tiles.
_OUTLINE = 7
_BADGE = 64
_OVERSAMPLE = 4

# The strokes of each badge, on a square from 0 to 1.
_GLYPHS = {
    "well": [[(0.29, 0.52), (0.44, 0.67), (0.71, 0.35)]],
    "watch": [[(0.5, 0.27), (0.5, 0.52)], [(0.5, 0.73), (0.5, 0.73)]],
    "trouble": [[(0.34, 0.34), (0.66, 0.66)], [(0.66, 0.34), (0.34, 0.66)]],
}


def _character(character: str) -> tuple[Sprite, Sprite]:
    """Its face and its outline, apart, so that no outline bites into a neighbour's face."""
    font = ImageFont.truetype(_FONT, _EM)
    anchor = _EM // 4, _EM
    baseline = anchor[0], anchor[1] - font.getbbox("0", anchor="ls")[1] / 2
    advance = {"advance": [(font.getlength(character) / PIXELS_PER_TILE, 0.0)]}

    def drawn(colour: str, outline: int) -> Sprite:
        image = Image.new("RGBA", (2 * _EM, 2 * _EM), colour)
        mask = Image.new("L", image.size)
        ImageDraw.Draw(mask).text(baseline, character, 255, font, "ls", stroke_width=outline)
        image.putalpha(mask)
        return Sprite(image=image, shadow=None, anchor=anchor, points=advance)

    return drawn("white", 0), drawn(_INK, _OUTLINE)


def _badge(strokes: list[list[tuple[float, float]]]) -> Sprite:
    side = _BADGE * _OVERSAMPLE
    image = Image.new("RGBA", (side, side))
    draw = ImageDraw.Draw(image)
    draw.ellipse((0, 0, side - 1, side - 1), "white", _INK, width=side // 12)
    for stroke in strokes:
        points = [(x * side, y * side) for x, y in stroke]
        draw.line(points, _INK, width=side // 7)
        for point in points:
            draw.circle(point, side / 14, _INK)
    return centred(image.resize((_BADGE, _BADGE), Image.Resampling.LANCZOS))


def sign_clips() -> dict[str, list[Sprite]]:
    characters = {character: list(_character(character)) for character in "0123456789+-,"}
    return characters | {status: [_badge(strokes)] for status, strokes in _GLYPHS.items()}
