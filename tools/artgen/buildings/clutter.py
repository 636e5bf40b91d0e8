"""Small things that fill a yard."""

from itertools import pairwise

import numpy as np

from tools.artgen import gear
from tools.artgen.buildings.plot import FORESHORTENING
from tools.artgen.materials import (
    BEAM,
    BONE,
    FIRE,
    HAY,
    IRON,
    LEAF,
    LINEN,
    PLANK,
    RED,
    ROCK,
    STEEL,
    THATCH,
    TRIM,
    WOOD,
    Material,
)
from tools.artgen.model import ORIGIN, Model, Point, Points


def barrel(model: Model, foot: Point = ORIGIN) -> None:
    with model.at(foot):
        staves = [(0.13, 0), (0.17, 0.12), (0.17, 0.26), (0.13, 0.38), (0.11, 0.35), (0, 0.35)]
        model.lathe(ORIGIN, staves, PLANK.toned(0.05))
        for height in (0.08, 0.26):
            model.lathe((0, 0, height), [(0.175, 0), (0.175, 0.04)], IRON)


def crate(model: Model, foot: Point = ORIGIN) -> None:
    with model.at(foot, yaw=model.random.uniform(-15, 15)):
        model.box(ORIGIN, (0.34, 0.34, 0.32), PLANK.toned(0.14))
        for yaw in (0, 90):
            with model.at(yaw=yaw):
                brace = [(-0.16, -0.17, 0.3), (0.16, -0.17, 0.3), (-0.16, -0.17, 0.03)]
                model.tube([*brace, (0.16, -0.17, 0.03)], 0.025, WOOD)


def stores(model: Model) -> None:
    crate(model, (-0.2, 0.1, 0))
    crate(model, (-0.16, 0.12, 0.32))
    barrel(model, (0.22, 0.05, 0))
    barrel(model, (0.04, -0.27, 0))


def bush(model: Model, bloom: str = "linen") -> None:
    for x, y, radius in ((0, 0, 0.2), (0.2, -0.1, 0.12)):
        model.foliage((x, y, radius * 0.8), radius, LEAF.toned(0.02))
        for across, up in model.random.uniform(-radius, radius, (4, 2)):
            flower = (x + across * 0.8, y - radius * 0.95, radius * 1.35 + up * 0.6)
            model.ball(flower, 0.04, Material(bloom, tone=0.15))


def fir(model: Model) -> None:
    model.tube([ORIGIN, (0, 0, 0.6)], 0.09, BEAM)
    for tier, radius in enumerate((0.58, 0.48, 0.36, 0.22)):
        boughs = [(radius, 0), (radius * 0.62, 0.24), (0, 0.64)]
        needles = Material("pine", THATCH.pattern, tone=tier * 0.035 - 0.03)
        model.lathe((0, 0, 0.45 + tier * 0.38), boughs, needles, frill=0.22)


def along(path: Points, spacing: float) -> list[tuple[float, float]]:
    """Evenly spaced model (x, y) along a path of (east, south) places on the plot."""
    corners = np.array(path, float) * (1, -1 / FORESHORTENING)
    lengths = np.concatenate([[0], np.hypot(*np.diff(corners, axis=0).T).cumsum()])
    stops = np.linspace(0, lengths[-1], round(lengths[-1] / spacing) + 1)
    xs, ys = (np.interp(stops, lengths, axis) for axis in corners.T)
    return list(zip(xs.tolist(), ys.tolist(), strict=True))


def fence(model: Model, path: Points) -> None:
    posts = along(path, spacing=0.5)
    for x, y in posts:
        model.tube([(x, y, 0), (x + model.random.uniform(-0.03, 0.03), y, 0.4)], 0.045, WOOD)
    for start, end in pairwise(posts):
        for height in (0.15, 0.31):
            model.tube([(*start, height), (*end, height)], 0.028, WOOD.toned(0.12))


def palisade(model: Model, path: Points, *, height: float, radius: float = 0.1) -> None:
    for x, y in along(path, spacing=radius * 2.1):
        tall = height * model.random.uniform(0.72, 1.1)
        timber = WOOD.toned(model.random.uniform(-0.16, 0.02))
        with model.at((x, y, 0), roll=x * 1.5 + model.random.uniform(-4, 4)):
            model.lathe(ORIGIN, [(radius, 0), (radius, tall)], timber)
            model.lathe((0, 0, tall), [(radius, 0), (0, radius * 2.8)], timber.toned(0.2))
            model.lathe((0, 0, height * 0.45), [(radius * 1.15, 0), (radius * 1.15, 0.05)], BEAM)


def woodpile(model: Model) -> None:
    for x, z in ((-0.18, 0.09), (0, 0.09), (0.18, 0.09), (-0.09, 0.24), (0.09, 0.24), (0, 0.39)):
        with model.at((x, 0.25, z), pitch=90):
            model.lathe(ORIGIN, [(0.09, 0), (0.09, 0.5)], WOOD)
            model.lathe((0, 0, 0.5), [(0.085, 0), (0, 0.01)], HAY.toned(0.1))


def weapon_rack(model: Model) -> None:
    frame = [(-0.32, 0, 0), (-0.32, 0, 0.45), (0.32, 0, 0.45), (0.32, 0, 0)]
    model.tube(frame, 0.035, WOOD)
    for across in (-0.18, 0, 0.18):
        with model.at((across, -0.15, 0), pitch=-12):
            model.tube([ORIGIN, (0, 0, 0.65)], 0.022, HAY)
            gear.blade(model, [(0.02, 0.6), (0.07, 0.7), (0, 0.95)])


def dummy(model: Model) -> None:
    model.tube([ORIGIN, (0, 0, 0.8)], 0.04, WOOD)
    model.tube([(-0.3, 0, 0.62), (0.3, 0, 0.62)], 0.04, WOOD.toned(0.1))
    model.ball((0, 0, 0.5), (0.16, 0.14, 0.22), THATCH.toned(0.05))
    model.ball((0, -0.13, 0.52), (0.07, 0.03, 0.07), RED)
    model.ball((0, 0, 0.82), 0.12, HAY)
    model.lathe((0, 0, 0.84), [(0.17, 0), (0.12, 0.04), (0, 0.16)], STEEL)


def target(model: Model) -> None:
    """An upright archery target of radius 1, centred on the origin."""
    with model.at(pitch=90):
        model.lathe(ORIGIN, [(0, -0.2), (1, -0.2), (1, 0), (0, 0)], HAY)
        for ring, paint in enumerate((LINEN, RED, LINEN, RED)):
            radius = 0.88 - ring * 0.22
            model.lathe((0, 0, 0.02 * (ring + 1)), [(radius, 0), (0, 0.01)], paint.toned(0.1))


def archery_butt(model: Model) -> None:
    for x, y in ((-0.2, -0.08), (0.2, -0.08), (0, 0.3)):
        model.tube([(x, y, 0), (0, 0.08, 0.55)], 0.03, WOOD)
    with model.at((0, -0.08, 0.44), pitch=-16, scale=0.27):
        target(model)


def lantern(model: Model) -> None:
    model.tube([ORIGIN, (0, 0, 1), (0.26, 0, 1.04)], 0.035, BEAM)
    model.lathe((0.24, 0, 0.68), [(0, 0), (0.07, 0), (0.1, 0.2)], FIRE.toned(0.1))
    model.lathe((0.24, 0, 0.87), [(0.13, 0), (0, 0.14)], IRON)


def flame(model: Model, foot: Point = ORIGIN, *, phase: float = 0, fire: Material = FIRE) -> None:
    """Tongues of fire about 0.6 tall, which loop as `phase` goes round a circle."""
    tongues = (
        (-0.1, 0.02, 0.36, -0.25),
        (0.1, 0.02, 0.42, -0.25),
        (0, 0, 0.58, -0.12),
        (0, -0.09, 0.3, 0.18),
    )
    with model.at(foot):
        for index, (x, y, height, tone) in enumerate(tongues):
            beat = phase + index * 2.2
            tall = height * (1 + 0.18 * np.sin(beat))
            lick = [
                (x * (0.5 + t) + 0.05 * t * np.sin(t * 5 - beat), y, 0.11 + t * (tall - 0.05))
                for t in np.linspace(0, 1, 5)
            ]
            model.tube(lick, 0.06 + height * 0.15, fire.toned(tone), tip=0.008)


def campfire(model: Model) -> None:
    for angle in np.arange(8) * np.pi / 4:
        model.crag((np.cos(angle) * 0.27, np.sin(angle) * 0.27, 0), (0.12, 0.12, 0.14), ROCK)
    flame(model)
    model.mark("smoke", (0, 0, 0.6))


def brazier(model: Model, fire: Material = FIRE, *, metal: Material = IRON) -> None:
    model.lathe(ORIGIN, [(0.16, 0), (0.06, 0.1), (0.06, 0.4), (0.24, 0.58)], metal)
    flame(model, (0, 0, 0.5), fire=fire)


def bone(model: Model) -> None:
    with model.at((0, 0, 0.05), yaw=model.random.uniform(-50, 50)):
        model.tube([(-0.16, 0, 0), (0.16, 0, 0)], 0.03, BONE)
        for x, y in ((-0.18, -0.035), (-0.18, 0.035), (0.18, -0.035), (0.18, 0.035)):
            model.ball((x, y, 0), 0.045, BONE)


def headstone(model: Model, stone: Material = TRIM) -> None:
    model.box(ORIGIN, (0.5, 0.22, 0.08), stone.toned(-0.12))
    model.box(ORIGIN, (0.4, 0.12, 0.42), stone)
    with model.at((0, 0, 0.42), pitch=90):
        model.lathe(ORIGIN, [(0, -0.06), (0.2, -0.06), (0.2, 0.06), (0, 0.06)], stone)
    for carving in ([(0, -0.05, 0.2), (0, -0.05, 0.5)], [(-0.09, -0.05, 0.4), (0.09, -0.05, 0.4)]):
        model.tube(carving, 0.028, stone.toned(-0.42))


def ribcage(model: Model) -> None:
    model.tube([(-0.42, 0, 0.04), (0.42, 0, 0.04)], 0.04, BONE)
    for x, size in ((-0.26, 0.8), (-0.08, 1), (0.1, 0.95), (0.28, 0.7)):
        for side in (-1, 1):
            with model.at((x, 0, 0.04), scale=(1, side * size, size)):
                rib = [ORIGIN, (0, 0.2, 0.1), (0.02, 0.24, 0.3), (0.05, 0.12, 0.48)]
                model.tube(rib, 0.04, BONE, tip=0.018)


def skull_pole(model: Model, height: float = 0.95) -> None:
    model.tube([ORIGIN, (0.03, 0, height + 0.25)], 0.04, WOOD, tip=0.02)
    model.plate((0, -0.05, height - 0.55), [(0, 0), (0.13, 0.16), (0.1, 0.4)], RED.toned(-0.08))
    with model.at((0.02, -0.04, height), pitch=-15, scale=0.72):
        gear.skull(model)
