"""The castle's backdrop: the ground, with mountains, woods, crags and bridges set on it."""

from dataclasses import replace
from functools import partial

import numpy as np
from PIL import Image

from tools.artgen.buildings import clutter
from tools.artgen.materials import PLANK, WOOD, Array, Material
from tools.artgen.model import ORIGIN, Model
from tools.artgen.realm import relief, wilds
from tools.artgen.realm.castle import ground, layout
from tools.artgen.realm.castle.finish import STYLE, drawn
from tools.artgen.realm.castle.fittings import CRAG
from tools.artgen.realm.textures import noise
from tools.artgen.realm.winter import SWEPT, Winter
from tools.artgen.render import Sprite

_Placed = tuple[layout.Spot, Sprite]

_PEAKS = (
    *((250, 92, 78), (480, 90, 72), (610, 92, 66), (730, 90, 76), (960, 92, 80), (1190, 96, 90)),
    *((20, 100, 96), (370, 102, 88), (845, 102, 90), (145, 112, 104), (1075, 112, 106)),
)
"""Each one's foot and its height, from the back."""
_SNOWED_UNDER = replace(STYLE, painter=Winter(ledges=0.55, lip=0.02))
_HAZE, _DUSK = (200, 204, 238), (62, 92, 165)
_FIR_HEIGHTS = (1, 1.2, 1.45, 1.7, 2, 2.3)
_WARD_FIRS = ((268, 470), (932, 470), (486, 384), (716, 380), (285, 318), (918, 316))
_FOREGROUND = np.s_[600:, 200:1000]  # kept clear, so that the wall and the stream show
_FOREGROUND_FIRS = ((262, 756), (300, 772), (345, 778), (868, 776), (905, 760), (942, 772))
_LANTERNS = ((560, 560), (632, 560))
_FOOTBRIDGES = ((196, 580), (1004, 574))


def backdrop() -> Sprite:
    """Anchored at its top left. A plot's points are its foot, and two corners of its box."""
    picture = ground.ground()
    for (x, y), sprite in [*_mountains(), *sorted(_fixtures() + _wilds(), key=lambda it: it[0][1])]:
        picture.alpha_composite(sprite.image, (x - sprite.anchor[0], y - sprite.anchor[1]))
    scale = layout.PIXELS_PER_TILE
    points = {
        art: [(x / scale, y / scale) for x, y in (plot.foot, plot.box[:2], plot.box[2:])]
        for art, plot in layout.PLOTS.items()
    }
    return Sprite(picture, (0, 0), points=points)


def _mountains() -> list[_Placed]:
    massifs = [relief.massif(variant) for variant in range(len(relief.MASSIFS))]
    placed = []
    for index, (x, y, height) in enumerate(_PEAKS):
        sprite = relief.picture(massifs[index % len(massifs)], tilt=10, pixels_per_square=200)
        across, up = height / 125, height / 205
        size = round(sprite.image.width * across), round(sprite.image.height * up)
        image = sprite.image.resize(size, Image.Resampling.LANCZOS)
        anchor = round(sprite.anchor[0] * across), round(sprite.anchor[1] * up)
        placed.append(((x, y), _veiled(Sprite(image, anchor), _HAZE, (120 - y) / 75)))
    return placed


def _veiled(sprite: Sprite, colour: tuple[int, int, int], share: float) -> Sprite:
    veil = Image.new("RGBA", sprite.image.size, colour)
    veil.putalpha(sprite.image.getchannel("A"))
    return replace(sprite, image=Image.blend(sprite.image, veil, share))


def _bridge(model: Model, width: float) -> None:
    boards = Material(PLANK.ramp, PLANK.pattern, tone=0.02, gloss=SWEPT)
    with model.at(yaw=90):
        model.box(ORIGIN, (1.55, width, 0.1), boards)
    for x in (-width / 2, width / 2):
        rail = [(x, -0.75, 0), (x, -0.75, 0.35), (x, 0, 0.42), (x, 0.75, 0.35), (x, 0.75, 0)]
        model.tube(rail, 0.05, WOOD.toned(0.1))


def _footbridge(model: Model, yaw: float) -> None:
    with model.at(yaw=yaw):
        _bridge(model, 0.6)


def _fixtures() -> list[_Placed]:
    lantern = drawn(clutter.lantern)
    return [
        (layout.BRIDGE, drawn(partial(_bridge, width=1.3))),
        *((it, drawn(partial(_footbridge, yaw=(it[0] - 600) / 12))) for it in _FOOTBRIDGES),
        *((spot, lantern) for spot in _LANTERNS),
    ]


def _room() -> Array:
    """Where something may stand without covering a plot, a lane, the stream or the wall."""
    room = ground.distance_to(layout.STREAM) > 32
    for lane in (*layout.LANES, layout.HIGH_STREET):
        room &= ground.distance_to(lane) > 22
    ward = ground.in_the_ward()
    for right, down in ((0, 0), (-40, 0), (40, 0), (0, -16), (0, 50), (-36, 45), (36, 45)):
        room &= ~np.roll(ward, (down, right), axis=(0, 1))
    for plot in layout.PLOTS.values():
        left, _, right, bottom = plot.box
        room[plot.foot[1] - 75 : bottom + 42, max(left - 8, 0) : right + 8] = False
    for spot in _FOOTBRIDGES:
        room &= ground.distance_from(spot) > 60
    room[_FOREGROUND] = False
    room[: ground.HORIZON + 16] = False
    return np.asarray(room)


def _rocks(model: Model) -> None:
    for x, y, size in ((0, 0, 0.34), (0.36, -0.15, 0.19), (-0.3, -0.2, 0.13)):
        model.crag((x, y, 0.05), (size * 1.1, size, size * 1.2), CRAG)


def _wilds() -> list[_Placed]:
    random = np.random.default_rng(8)
    firs = [
        drawn(partial(wilds.fir, foot=ORIGIN, height=height, tiers=5, laden=0.6), seed=seed)
        for seed, height in enumerate(_FIR_HEIGHTS)
    ]
    # Dimmed, and the small far ones most, so that the eye goes to the buildings.
    firs = [_veiled(fir, _DUSK, max(0.42 - size * 0.08, 0.12)) for size, fir in enumerate(firs)]
    rocks = [drawn(_rocks, seed=seed, style=_SNOWED_UNDER) for seed in range(3)]
    room = _room()
    wooded = noise(random, 9, room.shape) > -0.8
    placed: list[_Placed] = [(spot, firs[2]) for spot in _WARD_FIRS + _FOREGROUND_FIRS]
    for y, x in random.permutation(np.argwhere(room))[:2500].tolist():
        gap = (15 if y < 170 else 26) * (1 if wooded[y, x] else 3)
        if all(np.hypot(x - a, (y - b) * 1.5) > gap for (a, b), _ in placed):
            # Firs dwindle towards the mountains, which makes those seem far off.
            size = np.clip((y - 105) / 32 + random.uniform(-1.2, 0.5), 0, random.uniform(3, 5.9))
            placed.append(((x, y), firs[int(size)] if wooded[y, x] else rocks[x % len(rocks)]))
    return placed
