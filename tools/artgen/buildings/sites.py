"""Building sites and ruins, for any footprint."""

from itertools import pairwise

import numpy as np

from tools.artgen.buildings import clutter, parts
from tools.artgen.buildings.plot import Footprint, spot
from tools.artgen.materials import (
    COBBLE,
    FIRE,
    HAY,
    INK,
    LINEN,
    PLANK,
    ROCK,
    STONE,
    TRIM,
    WOOD,
    Material,
)
from tools.artgen.model import ORIGIN, Model

STAGES = 3
_NEW_TIMBER = WOOD.toned(0.16)
_CHARRED = Material("beam", tone=-0.12)
_COURSE = 0.2  # the height of one row of stones


def _ground_plan(footprint: Footprint) -> tuple[float, float]:
    """The width and depth of walls that stay on the footprint once they are turned."""
    return footprint[0] * 0.56, footprint[1] * 0.62


def _ragged_walls(
    model: Model, footprint: Footprint, *, courses: tuple[int, int], stone: Material
) -> None:
    """Walls of random height, with a gap for the door, and lower in front to show the inside."""
    width, depth = _ground_plan(footprint)
    for quarter in range(4):
        length, across = (depth, width) if quarter % 2 else (width, depth)
        edges = np.linspace(-length / 2, length / 2, round(length / 0.36) + 1)
        with model.at(yaw=quarter * 90):
            for left, right in pairwise(edges):
                if quarter == 0 and abs(left + right) < 0.45:
                    continue
                rows = model.random.integers(*courses, endpoint=True) + (quarter > 1)
                block = (right - left, 0.2, rows * _COURSE)
                model.box(((left + right) / 2, 0.1 - across / 2, 0), block, stone)


def scaffold(model: Model, footprint: Footprint, stage: int) -> None:
    """Footings at stage 0, then walls and staging, then rafters."""
    width, depth = _ground_plan(footprint)
    height = (0.45, 1.15, 1.4)[stage]
    with spot(model, east=0, south=footprint[1] * 0.03):
        model.box(ORIGIN, (width - 0.1, depth - 0.1, 0.06), PLANK.toned(0.12) if stage else COBBLE)
        _ragged_walls(model, footprint, courses=((1, 1), (2, 3), (5, 5))[stage], stone=STONE)
        for quarter in range(4):
            length, across = (depth, width) if quarter % 2 else (width, depth)
            with model.at(yaw=quarter * 90), model.at((0, -across / 2 - 0.14, 0)):
                _staging(model, length + 0.28, height, decked=stage > 0 and quarter in (1, 2))
        if stage == STAGES - 1:
            _rafters(model, width, depth)
        parts.flag(model, (-width / 2 - 0.14, depth / 2 + 0.14, height))
    east, south = np.subtract(footprint, (0.85, 0.55)) / 2
    with spot(model, east=east, south=south, scale=0.9):
        clutter.woodpile(model)
    with spot(model, east=-east, south=south):
        for foot in ((-0.14, 0, 0), (0.15, -0.04, 0), (0, 0, 0.17)):
            model.box(foot, (0.26, 0.2, 0.17), TRIM)


def _staging(model: Model, length: float, height: float, *, decked: bool) -> None:
    posts = np.linspace(-length / 2, length / 2, round(length / 0.9) + 1)
    for x in posts[1:]:
        model.tube([(x, 0, 0), (x, 0, height)], 0.042, _NEW_TIMBER)
    if height < 1:
        model.tube([(posts[0], 0, height - 0.1), (posts[-1], 0, height - 0.1)], 0.012, LINEN)
        return
    rail = height - 0.25
    model.tube([(posts[0] - 0.1, 0, rail), (posts[-1] + 0.1, 0, rail)], 0.035, _NEW_TIMBER)
    model.tube([(posts[-2], 0, 0.1), (posts[-1], 0, rail)], 0.03, _NEW_TIMBER)
    if decked:
        model.box((0, 0, rail + 0.03), (length, 0.28, 0.04), Material(HAY.ramp, PLANK.pattern))


def _rafters(model: Model, width: float, depth: float) -> None:
    eaves, ridge = 1.1, 1.3 + width * 0.42
    for y in np.linspace(-depth / 2, depth / 2, round(depth / 0.5) + 1):
        model.tube(
            [(-width / 2, y, eaves), (0, y, ridge), (width / 2, y, eaves)], 0.05, _NEW_TIMBER
        )
    model.tube([(0, -depth / 2 - 0.1, ridge), (0, depth / 2 + 0.1, ridge)], 0.06, WOOD)


def ruin(model: Model, footprint: Footprint) -> None:
    width, depth = _ground_plan(footprint)
    random = model.random
    with spot(model, east=0, south=footprint[1] * 0.05):
        _ragged_walls(model, footprint, courses=(1, 3), stone=COBBLE.toned(-0.02))
        model.box((0.2 - width / 2, depth / 2 - 0.15, 0), (0.5, 0.4, 1.2), COBBLE, taper=0.7)
        for x, y in random.uniform(-0.62, 0.62, (int(width * depth * 9), 2)) * (width, depth):
            rubble = (
                ROCK.toned(random.uniform(-0.15, 0.08)) if random.random() < 0.7 else INK.toned(0.2)
            )
            model.crag((x, y, 0.03), random.uniform(0.08, 0.2), rubble)
        for x, y in random.uniform(-0.36, 0.36, (int(width * 2.6), 2)) * (width, depth):
            with model.at((x, y, 0.1), yaw=random.uniform(0, 360), roll=random.uniform(25, 75)):
                model.box(ORIGIN, (0.12, 0.12, random.uniform(0.6, 0.95)), _CHARRED)
            model.ball((x + 0.1, y - 0.1, 0.12), 0.05, FIRE.toned(-0.3))
        model.mark("smoke", (0, 0, 0.3))
