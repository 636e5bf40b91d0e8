"""The wall round the ward: stakes, then low stone, then towers, then high walls and spires.

It is drawn in two halves, since the ward's buildings stand between them. The origin is the gate.
"""

import math
from itertools import pairwise

import numpy as np

from tools.artgen import gear
from tools.artgen.buildings import clutter, parts
from tools.artgen.materials import BEAM, DARK_PLANK, FIRE, GOLD, PLANK, ROYAL, STONE, TRIM, WOOD
from tools.artgen.model import ORIGIN, Model, Point
from tools.artgen.realm import camps
from tools.artgen.realm.castle import layout

_CORNERS = [layout.on_the_ground(it, layout.PLOTS["fortifications"].foot) for it in layout.WARD]
_HEIGHTS = (0.5, 0.72, 1, 1.3)
_THICKNESSES = (0, 0.34, 0.46, 0.56)
# Darker than the citadel, which must stand out against them.
_WALL, _SPIRE = STONE.toned(-0.17), ROYAL.toned(-0.13)
_IN_FRONT = 2  # stretches on each side of the gate


def front(model: Model, stage: int) -> None:
    for corners in (_CORNERS[: _IN_FRONT + 1], _CORNERS[-_IN_FRONT - 1 :][::-1]):
        for start, end in pairwise(corners):
            _stretch(model, start, end, stage)
        # The nearer tower has no spire, which would hide the stores.
        _tower(model, corners[1], stage, spired=False)
        _tower(model, corners[2], stage, spired=True)
    if stage == 1:
        _timber_gate(model)
    else:
        _gatehouse(model, stage)


def behind(model: Model, stage: int) -> None:
    corners = _CORNERS[_IN_FRONT:-_IN_FRONT]
    for start, end in pairwise(corners):
        _stretch(model, start, end, stage)
    for corner in corners[1:-1]:
        # Spires beside the citadel would be taken for its own.
        _tower(model, corner, stage, spired=abs(corner[0]) > 4)


def _stretch(model: Model, start: Point, end: Point, stage: int) -> None:
    height = _HEIGHTS[stage - 1]
    if stage == 1:
        camps.stakes(model, start, end, height)
        return
    east, north = np.subtract(end, start)
    length, thickness = math.hypot(east, north), _THICKNESSES[stage - 1]
    with model.at((*np.add(start, end) / 2, 0), yaw=math.degrees(math.atan2(north, east))):
        parts.rampart(model, ORIGIN, (length, thickness, height), _WALL)
        buttresses = np.linspace(-length / 2, length / 2, round(length / 1.7) + 1)[1:-1]
        for x in buttresses if stage == 4 else ():
            model.box((x, 0, 0), (0.4, thickness + 0.55, height - 0.15), _WALL, taper=0.55)


def _tower(model: Model, corner: Point, stage: int, *, spired: bool) -> None:
    foot, wall = (*corner, 0), _HEIGHTS[stage - 1]
    if stage == 1:
        model.lathe(foot, [(0.19, 0), (0.19, wall + 0.25), (0, wall + 0.6)], WOOD.toned(0.08))
    elif stage == 2:
        parts.rampart(model, foot, (0.75, 0.75, wall + 0.25), _WALL)
    else:
        roof = _SPIRE if spired and stage == 4 else None
        radius, height = 0.32 + stage * 0.05, wall + (0.85 if spired else 0.5)
        parts.turret(model, foot, radius=radius, height=height, roof=roof, wall=_WALL)


def _timber_gate(model: Model) -> None:
    model.box(ORIGIN, (1.3, 0.12, 0.95), PLANK.toned(0.06))
    model.tube([(0, -0.08, 0), (0, -0.08, 0.95)], 0.025, BEAM)
    model.tube([(-0.9, 0, 1.25), (0.9, 0, 1.25)], 0.09, WOOD.toned(0.1))
    with model.at((0, -0.1, 1.25), scale=0.9):
        gear.shield(model)
    for side in (-1, 1):
        camps.stakes(model, (side * 1.3, 0), (side * 0.7, 0), 0.8)
        model.tube([(side * 0.72, 0, 0), (side * 0.72, 0, 1.45)], 0.12, WOOD)
        parts.flag(model, (side * 0.72, 0, 1.45))


def _gatehouse(model: Model, stage: int) -> None:
    height = 0.75 + stage * 0.3
    parts.rampart(model, ORIGIN, (1.7, 0.95, height), _WALL)
    fill = DARK_PLANK.toned(0.12) if stage == 2 else FIRE.toned(-0.12)
    parts.arch(model, (0, -0.49, 0), (0.9, 1.1), fill=fill, frame=GOLD if stage == 4 else TRIM)
    for x in np.linspace(-0.3, 0.3, 4) if stage > 2 else ():
        model.tube([(x, -0.56, 0.4), (x, -0.56, 1)], 0.028, BEAM)
    with model.at((0, -0.52, 1.08 + stage * 0.1), scale=0.45 + stage * 0.12):
        gear.shield(model)
    for side in (-1, 1):
        if stage == 2:
            parts.rampart(model, (side * 1.1, 0, 0), (0.7, 0.75, height - 0.3), _WALL)
            parts.flag(model, (side * 0.65, 0.2, height))
            continue
        roof = _SPIRE if stage == 4 else None
        parts.turret(
            model, (side * 1.12, -0.25, 0), radius=0.44, height=height + 0.2, roof=roof, wall=_WALL
        )
        if stage == 4:
            with model.at((side * 0.75, -1, 0), scale=0.7):
                clutter.brazier(model)
