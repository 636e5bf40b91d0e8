"""What people leave about: fences, fields, wells and the like."""

import math

from tools.artgen.materials import (
    BEAM,
    COBBLE,
    FIRE,
    HAY,
    IRON,
    LEAF,
    LINEN,
    PLANK,
    RED,
    STONE,
    THATCH,
    TILE,
    TRIM,
    WOOD,
    Material,
)
from tools.artgen.model import Model
from tools.artgen.render import SCENERY

# The camera shortens whatever runs north, so this much of a model spans one tile of the map.
TILE_DEPTH = 1 / math.sin(math.radians(SCENERY.tilt))
_HALF_WAY = {
    "north": (0, TILE_DEPTH / 2),
    "east": (0.5, 0),
    "south": (0, -TILE_DEPTH / 2),
    "west": (-0.5, 0),
}


def fountain(model: Model) -> None:
    with model.at(scale=(1.02, 1.02, 1.2)):  # it blocks one tile, so walkers pass close
        _fountain(model)


def _fountain(model: Model) -> None:
    pool, spray = Material("magic", tone=-0.3, gloss=0.3), Material("magic", tone=0.25)
    model.lathe((0, 0, 0), [(0.92, 0), (0.9, 0.07), (0.8, 0.07), (0.8, 0.26)], STONE)
    kerb = [(0.84, 0.24), (0.84, 0.32), (0.68, 0.32), (0.68, 0.1)]
    model.lathe((0, 0, 0), kerb, TRIM.toned(0.1))
    model.lathe((0, 0, 0.22), [(0.68, 0), (0, 0)], pool)
    bowl = [(0.18, 0), (0.09, 0.16), (0.1, 0.45), (0.33, 0.62), (0.33, 0.68), (0.26, 0.68)]
    model.lathe((0, 0, 0.22), bowl, TRIM.toned(0.12))
    model.lathe((0, 0, 0.88), [(0.27, 0), (0, 0)], pool)
    model.tube([(0, 0, 0.88), (0, 0, 1.22)], 0.04, spray, tip=0.085)
    for yaw in range(0, 360, 60):
        with model.at(yaw=yaw):
            fall = [(0.3, 0, 0.9), (0.42, 0, 0.82), (0.49, 0, 0.56), (0.51, 0, 0.24)]
            model.tube(fall, 0.035, spray, tip=0.022)
            model.ball((0.51, 0, 0.23), (0.09, 0.09, 0.035), spray.toned(0.1))


def well(model: Model) -> None:
    model.lathe((0, 0, 0), [(0.42, 0), (0.4, 0.38), (0.28, 0.38), (0.28, 0.2)], COBBLE.toned(0.08))
    model.lathe((0, 0, 0.22), [(0.28, 0), (0, 0)], Material("water", tone=-0.1))
    with model.at(yaw=-24):
        model.tube([(-0.44, 0, 0.8), (0.52, 0, 0.8)], 0.04, WOOD)
        for yaw in (0, 180):
            with model.at(yaw=yaw):
                model.tube([(0.36, 0, 0.3), (0.36, 0, 1.3)], 0.045, BEAM)
                model.patch(lambda u, v: (u - 0.5, (v - 1) * 0.36, 1.12 + v * 0.32), TILE)


def fence(model: Model, arms: tuple[str, ...]) -> None:
    """A post at the tile's centre, with rails to the named edges."""
    model.tube([(0, 0, 0), (0, 0, 0.48)], 0.06, WOOD.toned(0.05))
    for arm in arms:
        x, y = _HALF_WAY[arm]
        for height in (0.17, 0.36):
            model.tube([(0, 0, height), (x, y, height)], 0.032, WOOD.toned(0.14))


def wheat(model: Model) -> None:
    for row in (-0.36, -0.12, 0.12, 0.36):
        for stalk in range(16):
            x, y = (stalk + 0.5) / 16 - 0.5, (row + model.random.normal(0, 0.06)) * TILE_DEPTH
            top, straw = (
                model.random.uniform(0.36, 0.5),
                HAY.toned(model.random.uniform(0.12, 0.26)),
            )
            model.tube([(x, y, 0), (x + 0.02, y, top)], 0.02, straw.toned(-0.05))
            model.tube([(x + 0.02, y, top - 0.1), (x + 0.06, y, top + 0.06)], 0.04, straw, tip=0.02)


def crop_rows(model: Model, ramp: str) -> None:
    for y in (-0.25 * TILE_DEPTH, 0.25 * TILE_DEPTH):
        with model.at((0, y, 0), scale=(1, 2.6, 0.7)):
            model.tube([(-0.44, 0, 0), (0.44, 0, 0)], 0.12, Material("dirt", tone=-0.36))
        for x in (-0.33, 0, 0.33):
            size = model.random.uniform(0.1, 0.135)
            model.foliage((x, y + 0.04, 0.07), 0.08, LEAF.toned(0.05))
            with model.at((x, y - 0.04, 0.08), scale=size):
                head = [(0.6, 0), (1, 0.6), (0.8, 1.2), (0, 1.4)]
                model.lathe((0, 0, 0), head, Material(ramp, tone=0.08), frill=0.15)


def haystack(model: Model) -> None:
    model.lathe((0, 0, 0), [(0.46, 0), (0.44, 0.3), (0.28, 0.65), (0, 0.88)], THATCH, frill=0.06)
    model.tube([(0, 0, 0.8), (0.03, 0, 1.1)], 0.025, BEAM)


def scarecrow(model: Model) -> None:
    model.tube([(0, 0, 0), (0, 0, 0.9)], 0.03, BEAM)
    model.tube([(-0.4, 0, 0.76), (0.4, 0, 0.8)], 0.035, HAY)
    model.tube([(-0.27, 0, 0.77), (0.27, 0, 0.79)], 0.07, RED)
    model.lathe((0, 0, 0.38), [(0.18, 0), (0.11, 0.45)], RED.toned(-0.05), frill=0.3)
    model.ball((0, 0, 0.98), 0.13, LINEN)
    model.lathe((0, 0.03, 1.08), [(0.24, 0), (0.11, 0.04), (0, 0.22)], HAY)


def signpost(model: Model) -> None:
    model.tube([(0, 0, 0), (0, 0, 1.05)], 0.05, BEAM.toned(0.1))
    for height, roll in ((0.88, 84), (0.6, -95)):
        with model.at((0, -0.07, height), roll=roll):
            model.plate((0, 0, 0), [(0.1, -0.2), (0.1, 0.28), (0, 0.42)], WOOD.toned(0.25))


def lantern(model: Model) -> None:
    model.lathe((0, 0, 0), [(0.12, 0), (0.08, 0.16), (0, 0.16)], TRIM)
    model.tube([(0, 0, 0), (0, 0, 0.95)], 0.035, IRON)
    model.box((0, 0, 0.95), (0.14, 0.14, 0.24), FIRE, taper=1.4)
    model.lathe((0, 0, 1.19), [(0.15, 0), (0.04, 0.1), (0, 0.2)], IRON)


def stores(model: Model) -> None:
    with model.at((0.15, 0.12, 0), yaw=-24):
        model.box((0, 0, 0), (0.38, 0.38, 0.36), PLANK.toned(0.12))
    for x, y in ((-0.24, 0), (0.05, -0.3)):
        staves = [(0.13, 0), (0.17, 0.12), (0.17, 0.26), (0.13, 0.38), (0.11, 0.35), (0, 0.35)]
        model.lathe((x, y, 0), staves, PLANK)
        for height in (0.08, 0.26):
            model.lathe((x, y, height), [(0.175, 0), (0.175, 0.04)], IRON)
