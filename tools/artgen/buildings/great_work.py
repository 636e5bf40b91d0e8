"""The great work, from its foundations to its golden dome."""

import numpy as np

from tools.artgen import emblems, gear
from tools.artgen.buildings import clutter, parts
from tools.artgen.buildings.plot import spot
from tools.artgen.materials import (
    GILDED,
    GOLD,
    HAY,
    INK,
    LINEN,
    MAGIC,
    PLANK,
    RED,
    TEAM,
    TRIM,
    WOOD,
    Material,
    masonry,
    shingles,
)
from tools.artgen.model import ORIGIN, Model, Point

LEVELS = range(1, 6)
_ROSE = Material("skin", masonry, tone=0.04)
_MARBLE = Material("linen", masonry, tone=0.06)
_WHITE = LINEN.toned(0.12)
_VERDIGRIS = Material("teal", shingles, tone=0.04)
_TIMBER = WOOD.toned(0.16)
_FLOOR = 0.4
_HALL = (3.3, 2.7, 1.7)
_DRUM, _DRUM_HEIGHT = 1.25, 1.15
_DOME = [(1.4 * np.cos(a), 0.3 + 1.45 * np.sin(a)) for a in np.linspace(-0.2, 1.38, 10)]


def great_work(model: Model, level: int) -> None:
    with spot(model, east=0, south=0.2, yaw=-14):
        for step in range(3):
            size = (4.9 - step * 0.24, 4.5 - step * 0.24, _FLOOR * (step + 1) / 3)
            model.box(ORIGIN, size, _MARBLE.toned(-0.08))
        with model.at((0, 0.25, _FLOOR)):
            _hall(model, level)
            for x, y in ((-1.95, -1.75), (1.95, -1.75), (-1.95, 1.45), (1.95, 1.45)):
                _minaret(model, (x, y, 0), level)
            with model.at((0, -1.35, 0)):
                _portico(model, level)
            if level > 2:
                with model.at((0, 0, _HALL[2] + 0.2)):
                    _dome(model, level)
        for step in range(4):
            size = (2, 0.9 - step * 0.2, 0.1 * (step + 1))
            model.box((0, -2.1 - size[1] / 2, 0), size, _MARBLE.toned(-0.2))
            model.box((0, -2.12 - size[1] / 2, size[2] - 0.02), (2.04, size[1], 0.025), _WHITE)
            if level == LEVELS[-1]:
                model.box(
                    (0, -2.14 - size[1] / 2, 0.02), (0.7, *size[1:]), RED.toned(step % 2 * -0.1)
                )
    if level < LEVELS[-1]:
        _works(model, level)
    else:
        _gardens(model)


def _hall(model: Model, level: int) -> None:
    width, depth, height = _HALL
    if level < 3:
        model.lathe((0, 0, 0.04), [(0.9, 0), (0, 0.01)], TEAM.toned(-0.1))
        with model.at((0, 0, 0.06), pitch=-90, scale=(0.8, 0.1, 0.8)):
            emblems.sun(model)
        for quarter in range(4):
            length, across = (depth, width) if quarter % 2 else (width, depth)
            with model.at(yaw=quarter * 90):
                for x in np.linspace(-length * 0.42, length * 0.42, 6):
                    rows = model.random.integers(1, 3) + (level - 1) * (4 + 2 * (quarter > 1))
                    model.box((x, 0.14 - across / 2, 0), (length / 5.9, 0.28, rows * 0.2), _ROSE)
        return
    model.box(ORIGIN, _HALL, _ROSE)
    model.box((0, 0, height - 0.12), (width + 0.16, depth + 0.16, 0.14), _WHITE)
    parts.hip_roof(
        model,
        (width - 0.3, depth - 0.3, height + 0.1),
        rise=0.35,
        roof=_VERDIGRIS,
        top=(2.2, 1.8),
        flare=1,
    )
    for yaw, across, places in ((0, depth, (-1.35, 1.35)), (90, width, (-0.9, -0.3, 0.3, 0.9))):
        with model.at(yaw=yaw):
            for x in places:
                parts.arch(model, (x, -across / 2, 0.45), (0.28, 0.85), frame=_WHITE)


def _minaret(model: Model, foot: Point, level: int) -> None:
    height = (0.35, 1.2, 2.2, 3, 3)[level - 1]
    with model.at(foot):
        model.lathe(
            ORIGIN,
            [(0.4, 0), (0.33, 0.3), (0.27, height), (0.18, height), (0.18, height - 0.2)],
            _MARBLE,
        )
        model.lathe((0, 0, height - 0.1), [(0.2, 0), (0, 0)], INK.toned(0.3))
        for z in np.arange(1.05, height, 0.9):
            model.lathe(
                (0, 0, z),
                [(0.29, -0.12), (0.4, 0), (0.4, 0.1), (0.28, 0.1)],
                GOLD if level == 5 else _ROSE,
            )
            parts.arch(model, (0.06, -0.29, z - 0.6), (0.12, 0.3), frame=TRIM)
        if level > 3:
            onion = [(0.28, 0), (0.42, 0.2), (0.36, 0.45), (0.12, 0.72), (0, 1)]
            model.lathe((0, 0, height), onion, GILDED.toned(-0.06) if level == 5 else _VERDIGRIS)
        if level == 5:
            parts.flag(model, (0, 0, height + 0.85))


def _portico(model: Model, level: int) -> None:
    for x in (-0.95, -0.45, 0.45, 0.95):
        height = model.random.uniform(0.25, 0.6) if level == 1 else 1.6
        shaft = [
            (0.18, 0),
            (0.12, 0.14),
            (0.11, height - 0.12),
            (0.11 if level == 1 else 0.18, height),
            (0, height),
        ]
        model.lathe((x, -0.65, 0), shaft, _WHITE)
    if level > 1:
        model.box((0, -0.65, 1.6), (2.15, 0.36, 0.1), _WHITE)
        parts.arch(
            model,
            (0, -0.02, 0),
            (0.7, 1.15),
            fill=PLANK if level < 5 else GOLD.toned(0.1),
            frame=_WHITE,
        )
    if level > 2:
        with model.at((0, -0.2, 1.66)):
            parts.gable_roof(
                model,
                (2.05, 1.2, 0.2),
                0.65,
                _VERDIGRIS,
                _ROSE,
                verge=GOLD if level == 5 else _WHITE,
            )
    if level == 5:
        with model.at((0, -0.9, 2.4), scale=(1.3, 1, 1.4)):
            gear.crown(model)


def _dome(model: Model, level: int) -> None:
    wall = [
        (_DRUM, 0),
        (_DRUM, _DRUM_HEIGHT - 0.14),
        (_DRUM + 0.2, _DRUM_HEIGHT - 0.1),
        (_DRUM + 0.2, _DRUM_HEIGHT),
    ]
    model.lathe(ORIGIN, [*wall, (_DRUM - 0.2, _DRUM_HEIGHT), (_DRUM - 0.2, 0.3)], _MARBLE)
    model.lathe((0, 0, 0.5), [(_DRUM - 0.2, 0), (0, 0)], PLANK)
    for yaw in range(-96, 130, 24):
        with model.at(yaw=yaw):
            parts.arch(
                model,
                (0, -_DRUM, 0.35),
                (0.2, 0.52),
                fill=MAGIC.toned(-0.3) if level > 3 else INK,
                frame=_ROSE,
            )
    with model.at((0, 0, _DRUM_HEIGHT)):
        if level == 3:
            _staging(model, _DRUM - 0.05, 0.6)
            return
        model.lathe(ORIGIN, _DOME if level == 5 else _DOME[:4], GILDED.toned(-0.08))
        for yaw in range(0, 360, 30):
            with model.at(yaw=yaw):
                model.tube([(x, 0, z) for x, z in _DOME], 0.05, _WHITE if level == 5 else _TIMBER)
        model.lathe(
            (0, 0, 1.66), [(0.4, 0), (0.4, 0.12), (0, 0.12)], _WHITE if level == 5 else _TIMBER
        )
        if level == 5:
            with model.at((0, 0, 1.75)):
                _victory(model)


def _victory(model: Model) -> None:
    """A winged figure that holds up a light."""
    gilt = GOLD.toned(0.1)
    model.lathe(ORIGIN, [(0.28, 0), (0.22, 0.4), (0.34, 0.46), (0, 0.55)], _MARBLE)
    model.lathe((0, 0, 0.5), [(0.24, 0), (0.11, 0.5), (0.16, 0.72), (0, 0.8)], gilt, frill=0.2)
    model.ball((0, 0, 1.4), 0.13, gilt)
    for side in (-1, 1):
        model.tube(
            [(side * 0.13, 0, 1.2), (side * 0.25, -0.05, 1.45), (side * 0.14, -0.05, 1.7)],
            0.045,
            gilt,
        )
    model.ball((0, -0.05, 1.8), 0.15, MAGIC)
    with model.at((0, 0.12, 1.05), scale=0.85):
        emblems.wings(model, _WHITE.toned(0.1))


def _staging(model: Model, radius: float, height: float) -> None:
    ring = [(radius * np.cos(a), radius * np.sin(a)) for a in np.linspace(0, 2 * np.pi, 11)]
    model.tube([(x, y, height - 0.15) for x, y in ring], 0.035, _TIMBER)
    for x, y in ring[1:]:
        model.tube([(x, y, 0), (x, y, height)], 0.04, _TIMBER)


def _works(model: Model, level: int) -> None:
    """The crane, which grows with the walls, and the masons' stock."""
    height = 1.3 + level * 0.95
    with spot(model, east=2.4, south=0.55, yaw=0):
        parts.stilts(model, half_width=0.26, height=height - 0.9, timber=_TIMBER)
        model.tube([(0, 0, height - 0.9), (0, 0, height + 0.45)], 0.07, WOOD)
        tip, tail = (-1.35, 0, height + 0.3), (0.45, 0, height - 0.2)
        model.tube([tail, tip], 0.06, _TIMBER)
        model.tube(
            [tail, (0, 0, height + 0.45), tip, (-1.35, 0, height - 0.4)], 0.018, HAY.toned(0.2)
        )
        model.box((-1.35, 0, height - 0.7), (0.42, 0.34, 0.3), GOLD if level == 4 else _WHITE)
        model.box((0.42, 0, height - 0.5), (0.24, 0.24, 0.3), TRIM.toned(-0.2))
        parts.flag(model, (0, 0, height + 0.4))
    for east, south in ((-2.35, 1.85), (1.3, 2.1)):
        with spot(model, east=east, south=south):
            for foot in ((-0.22, 0, 0), (0.22, -0.04, 0), (0, 0, 0.26)):
                model.box(foot, (0.4, 0.3, 0.26), _WHITE if east < 0 else Material("skin"))
    with spot(model, east=2.3, south=1.95):
        clutter.woodpile(model)


def _gardens(model: Model) -> None:
    for east, south in ((-1.75, 2), (0.65, 2.25)):
        with spot(model, east=east, south=south, scale=1.15):
            clutter.brazier(model, metal=GOLD)
    for east, south, bloom in ((-2.5, 1.85, "red"), (1.45, 2.2, "gold"), (2.3, 1.95, "pink")):
        with spot(model, east=east, south=south, scale=1.2):
            clutter.bush(model, bloom)
    with spot(model, east=2.6, south=0.9), model.at(scale=(0.55, 0.55, 1)):
        clutter.fir(model)
