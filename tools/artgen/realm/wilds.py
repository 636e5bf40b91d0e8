"""Forests, ice and the small things of the plains. Each takes its variety from the model's seed."""

from collections.abc import Sequence
from functools import partial
from itertools import pairwise
from typing import Any

import numpy as np
from PIL import Image
from scipy import ndimage

from tools.artgen.materials import BEAM, Array, Material, cell_noise, paint
from tools.artgen.model import ORIGIN, Model, Point
from tools.artgen.realm.textures import noise
from tools.artgen.realm.winter import GRANITE, ICE, SNOW, drift, smooth
from tools.artgen.render import Sprite


def _needles(across: Array, up: Array) -> tuple[Array, Array]:
    return cell_noise(across * 22, up * 4) * 0.2, across * 0


def _tier(model: Model, radius: float, drop: float, *, laden: float, tone: float) -> None:
    """A whorl of drooping boughs that hangs from the origin, and the snow that lies on it."""
    boughs = int(5 + radius * 5)
    lengths, loads = model.random.uniform(0.78, 1.12, (2, boughs + 1))

    def skirt(u: Array, v: Array, *, snow: bool) -> Sequence[Any]:
        around = u[:1] * boughs
        swell, which = abs(np.sin(around * np.pi)), around.astype(int)
        reach = 0.66 + (lengths[which] - 0.66) * swell
        if snow:
            out = (1 - v) * reach * laden * (0.62 + 0.36 * swell**0.6 * loads[which])
            thickness = 0.075 * np.minimum(v * 7, 1) ** 0.5 * (0.5 + swell * 0.7)
        else:
            out, thickness = (1 - v) * (reach + abs(around * 5 % 1 - 0.5) * 0.22), 0
        angle, away = u[:1] * 2 * np.pi, out * radius * (0.86 + 0.14 * swell) + thickness * 0.5
        return away * np.cos(angle), away * np.sin(angle), thickness - drop * out**0.85

    model.patch(partial(skirt, snow=False), Material("fir", _needles, tone))
    model.patch(partial(skirt, snow=True), SNOW.toned(0.04))


def fir(model: Model, foot: Point, height: float, *, tiers: int = 7, laden: float = 0.8) -> None:
    tone, girth = model.random.uniform(-0.06, 0.06), model.random.uniform(0.28, 0.33)
    with model.at(foot, roll=model.random.normal(0, 1.6)):
        model.tube([ORIGIN, (0, 0, height * 0.4)], height * 0.03, BEAM)
        for down in np.linspace(0, 1, tiers):
            top, yaw = height * (1 - 0.64 * down**1.15), model.random.uniform(0, 360)
            radius, drop = height * girth * (0.2 + 0.8 * down), height * (0.16 + 0.11 * down)
            with model.at((0, 0, top), yaw=yaw, roll=model.random.normal(0, 3)):
                _tier(model, radius, drop, laden=laden, tone=tone)


def forest(model: Model) -> None:
    """About 5.6 tiles wide and 3.3 tall."""
    rows = ((0.9, 4, 1.55, 3.0), (-0.1, 3, 1.9, 2.3), (-1.0, 3, 1.25, 1.55))
    for north, count, spread, height in rows:
        for east in np.linspace(-spread, spread, count):
            x, y = model.random.normal((east, north), 0.22)
            fir(model, (x, y, 0), height * model.random.uniform(0.78, 1.16) - abs(east) * 0.08)
    for east in (-1.7, 0, 1.7):
        drift(model, (east, -0.5, 0), (1.4, 1.5, 0.26))


def copse(model: Model) -> None:
    """A few stout, dark firs, to be seen small."""
    for east, north in ((-0.75, 1.1), (0.8, 1.2), (-1.3, -0.5), (1.35, -0.4), (0, 0), (0.1, -1.5)):
        x, y = model.random.normal((east, north), 0.2)
        with model.at((x, y, 0), scale=(1.3, 1.3, 1)):
            fir(model, ORIGIN, model.random.uniform(2.2, 2.9), tiers=4, laden=0.55)


def shard(model: Model, radius: float, height: float, material: Material = ICE) -> None:
    """A five-sided crystal with a slanting point."""
    angles = np.arange(5) * 2 * np.pi / 5 + model.random.uniform(0, 0.6, 5) + model.random.random()
    ring = np.array([np.cos(angles), np.sin(angles), np.zeros(5)]).T * radius
    shoulder = ring * 0.66 + np.outer(model.random.uniform(0.5, 0.8, 5), (0, 0, height))
    point = np.tile((model.random.normal(0, radius * 0.2), 0, height), (5, 1))

    def facet(u: Array, v: Array, corners: Array) -> Array:
        weights = np.array([(1 - u) * (1 - v), u * (1 - v), (1 - u) * v, u * v])
        return np.tensordot(corners.T.astype("f"), weights, 1)

    for low, high in pairwise([ring, shoulder, point]):
        for side in range(5):
            corners = np.array([low[side - 1], low[side], high[side - 1], high[side]])
            model.patch(partial(facet, corners=corners), material)


def wastes(model: Model, *, count: int = 22, half_width: float = 3.8, stout: float = 1) -> None:
    """About 9.6 tiles wide and 5 tall, leaning out from its tallest spire."""
    heart = model.random.uniform(-0.35, 0.35) * half_width
    spires = [(heart, 0.4, model.random.uniform(4.7, 5.5))]
    for index, east in enumerate(np.linspace(-half_width, half_width, count)):
        north = (1.2, -0.2, -1.3)[index % 3]
        tall = (3.7 + north) * (1 - abs(east - heart) / half_width * 0.42)
        spires.append((east, north, tall * model.random.uniform(0.6, 1.1)))
    for east, north, height in spires:
        lean = (east - heart) * 4.5 + model.random.normal(0, 7)
        with model.at((east, north, -0.1), roll=lean, pitch=model.random.normal(0, 5)):
            shard(model, (0.2 + height * 0.105) * stout, height)
    if stout == 1:
        for east in np.linspace(-half_width, half_width, 6):
            drift(model, (east * 0.92, -1.1, 0), (1.5, 1.5, model.random.uniform(0.3, 0.55)))


def boulder(model: Model) -> None:
    model.crag((-0.1, 0, 0.1), (0.6, 0.5, 0.62), GRANITE)
    model.crag((0.45, -0.25, 0.03), (0.3, 0.28, 0.3), GRANITE)
    drift(model, (-0.1, -0.2, 0), (0.85, 0.7, 0.2))


def heather(model: Model) -> None:
    for east in model.random.normal(0, 0.26, 90).clip(-0.55, 0.55):
        tall = model.random.uniform(0.3, 0.55) - abs(east) * 0.4
        sprig = [(east * 0.7, 0, 0), (east * 1.15, model.random.normal(0, 0.2), tall)]
        model.tube(sprig, 0.025, Material("plum", tone=model.random.normal(-0.02, 0.1)), tip=0.04)


def dry_grass(model: Model) -> None:
    for east, north, tall in ((-0.35, 0.1, 0.6), (0.1, -0.15, 0.45), (0.45, 0.2, 0.34)):
        for _ in range(18):
            lean, reach = model.random.normal(0.1, 0.22), tall * model.random.uniform(0.5, 1.1)
            stalk = [(lean * (t * t * reach * 2 + 0.25), 0, t * reach) for t in (0, 0.4, 0.7, 1)]
            straw = Material("dirt", tone=model.random.normal(0.08, 0.1))
            with model.at((east, north, 0), yaw=model.random.uniform(-50, 50)):
                model.tube(stalk, 0.012, straw, tip=0.005)
    drift(model, ORIGIN, (0.75, 0.5, 0.14))


def _limb(model: Model, length: float, radius: float, forks: int) -> None:
    path = [ORIGIN, (model.random.uniform(-0.13, 0.13) * length, 0, length / 2), (0, 0, length)]
    model.tube(path, radius, Material("vermin", tone=-0.14), tip=radius * 0.68)
    for side in (-1, 1) if forks else ():
        yaw, roll = model.random.uniform(-45, 45), side * model.random.uniform(12, 42)
        with model.at((0, 0, length), yaw=yaw, roll=roll):
            _limb(model, length * model.random.uniform(0.62, 0.85), radius * 0.62, forks - 1)


def bare_tree(model: Model) -> None:
    _limb(model, length=0.56, radius=0.085, forks=5)
    drift(model, ORIGIN, (0.6, 0.5, 0.2))


def snowdrift(model: Model) -> None:
    drift(model, (-0.15, 0.1, 0), (0.75, 0.5, 0.3))
    drift(model, (0.3, -0.2, 0), (0.55, 0.4, 0.24))


PLAINS = (boulder, dry_grass, bare_tree, snowdrift)


def mist(variant: int, size: tuple[int, int]) -> Sprite:
    """Long wisps, lit from above."""
    random = np.random.default_rng(variant + 3)
    shape = size[::-1]
    down, across = np.indices(shape) / np.reshape(shape, (2, 1, 1))
    billows = sum(
        noise(random, waves, (size[0] * 2 // 5, size[0]))[: size[1]] / waves for waves in (4, 9, 20)
    )
    density = np.zeros(shape)
    for level, width in ((0.72, 0.46), (0.52, 0.34), (0.34, 0.24)):
        middle = 0.5 + random.uniform(-1, 1) * (0.46 - width)
        line = level + np.sin(across * 8 + random.uniform(0, 7)) * 0.05 + billows * 0.2
        density += np.exp(-(((down - line) / 0.13) ** 2) - ((across - middle) / width) ** 4 * 2)
    border = smooth(np.minimum(across, 1 - across) * 6) * smooth(np.minimum(down, 1 - down) * 6)
    alpha = (1 - np.exp(-density * np.maximum(1.3 + billows * 1.2, 0.2))) * border
    alpha *= 0.92  # the palette makes what is nearly solid quite solid, which would show as a blot
    slope = np.gradient(ndimage.gaussian_filter(density, 4), axis=0) * size[1]
    colour = paint("drift", 0.74 + np.tanh(slope * 0.15) * 0.12)
    pixels = (np.dstack([colour, alpha]) * 255).astype(np.uint8)
    return Sprite(Image.fromarray(pixels), (size[0] // 2, round(size[1] * 0.9)))
