"""`python -m tools.example_media` makes the example campaign's map, water and music."""

import math

import numpy as np
from PIL import Image, ImageDraw

from game.modding.starter import CAMPAIGN_FILE, EXAMPLE_CAMPAIGN
from tools.artgen.campaign_map import Country, paint
from tools.sound.catalogue import write_piece
from tools.sound.score import SCORES, read_score

_TILE, _FRAMES, _FINE = 32, 8, 8
_SIDE = _TILE * _FINE
_FOAM = 236, 248, 255
_SEDGE = Country(
    rivers=[
        (13, [(520, -20), (470, 240), (560, 480), (540, 720), (620, 980), (560, 1300)]),
        (7, [(560, 500), (740, 540), (940, 520), (1130, 620), (1200, 800)]),
    ],
    woods=[
        ("oak", (700, 330), (130, 150)),
        ("pine", (190, 470), (190, 170)),
        ("oak", (260, 1040), (220, 110)),
        ("apple", (1080, 330), (70, 45)),
        ("autumn", (880, 1060), (170, 80)),
    ],
    ranges=[((180, 170), (220, 110)), ((1180, 130), (200, 70))],
    hamlets=[(740, 800), (800, 700), (230, 800)],
    bridge=(542, 722),
    marsh=((1110, 860), (220, 180)),
    waste=((700, 190), (110, 70)),
    crags=((1300, 420), (80, 50)),
    ring_of_crags=((760, 930), (44, 28)),
    snow_line=-200,
)


def main() -> None:
    campaign = EXAMPLE_CAMPAIGN / CAMPAIGN_FILE
    paint(_SEDGE, campaign).save(campaign.with_suffix(".jpg"), quality=80, optimize=True)
    sheet = Image.new("RGBA", (_TILE * _FRAMES, _TILE * 3))
    for row, draw in enumerate((_rapids, _rings, _lily)):
        for frame in range(_FRAMES):
            tile = Image.new("RGBA", (_SIDE, _SIDE), (*_FOAM, 0))
            draw(ImageDraw.Draw(tile), frame / _FRAMES)
            sheet.paste(tile.reduce(_FINE), (frame * _TILE, row * _TILE))
    sheet.save(EXAMPLE_CAMPAIGN / "tilesets/water.png", optimize=True)
    for path in SCORES.glob("example/*.yaml"):
        out = EXAMPLE_CAMPAIGN / f"music/{path.stem}.ogg"
        write_piece(np.random.default_rng(1), read_score(path), out)


def _rapids(pen: ImageDraw.ImageDraw, time: float) -> None:
    """Crests that run south, and fade at each end of their way."""
    for across, start in ((0.3, 0.0), (0.68, 0.36), (0.45, 0.7)):
        age = (time + start) % 1
        x, y, width = across * _SIDE, (0.15 + 0.65 * age) * _SIDE, (0.14 + 0.1 * age) * _SIDE
        colour = *_FOAM, round(230 * math.sin(math.pi * age))
        pen.arc((x - width, y - width / 2, x + width, y + width / 2), 15, 165, colour, 13)


def _rings(pen: ImageDraw.ImageDraw, time: float) -> None:
    for age in (time / 2, time / 2 + 0.5):
        middle, radius = _SIDE / 2, (0.08 + 0.4 * age) * _SIDE
        box = middle - radius, middle - radius * 0.7, middle + radius, middle + radius * 0.7
        pen.ellipse(box, outline=(*_FOAM, round(220 * (1 - age))), width=11)


def _lily(pen: ImageDraw.ImageDraw, time: float) -> None:
    _rings(pen, time)
    x, y = _SIDE / 2, _SIDE / 2 + 5 * math.sin(math.tau * time)
    pen.pieslice((x - 74, y - 50, x + 74, y + 56), 50, 15, (40, 92, 52, 255))
    pen.pieslice((x - 68, y - 48, x + 68, y + 44), 54, 11, (104, 168, 76, 255))
    for east, south in ((-34, -16), (-4, -16), (-19, -30), (-28, -2), (-10, -2)):
        petal = x + east - 13, y + south - 12, x + east + 13, y + south + 12
        pen.ellipse(petal, (250, 222, 232, 255))
    pen.ellipse((x - 28, y - 22, x - 10, y - 6), (246, 196, 64, 255))


if __name__ == "__main__":
    main()
