"""What the castle's buildings share: signs, folk, cranes, the empty plot and the scaffold."""

from contextlib import AbstractContextManager
from itertools import pairwise

import numpy as np

from tools.artgen.buildings import parts
from tools.artgen.buildings.wild import strata
from tools.artgen.materials import (
    BEAM,
    HAY,
    IRON,
    LINEN,
    PLANK,
    RED,
    SKIN,
    STEEL,
    WOOD,
    Material,
    shingles,
)
from tools.artgen.model import ORIGIN, Model, Point
from tools.artgen.realm import goods
from tools.artgen.realm.winter import SWEPT

TURN = -18  # degrees, so that a building shows its east side
CRAG = Material("fur", strata, tone=-0.1)
NEW_TIMBER = Material("thatch", tone=0.1)


def roofing(ramp: str, tone: float = 0.03) -> Material:
    return Material(ramp, shingles, tone)


def sign(
    model: Model, centre: Point, radius: float, field: Material
) -> AbstractContextManager[None]:
    """Hang a roundel that faces the viewer, and give the frame for an emblem of radius 1."""
    with model.at(centre, yaw=-TURN, pitch=-28):
        parts.plaque(model, ORIGIN, radius, field)
    return facing(
        model, np.add(centre, np.multiply((0.07, -0.2, 0.12), radius)), radius * 0.72, flat=0.35
    )


def facing(
    model: Model, place: Point, size: float, flat: float = 1
) -> AbstractContextManager[None]:
    """A frame that is turned and tipped towards the viewer."""
    return model.at(place, yaw=-TURN, pitch=-28, scale=(size, size * flat, size))


def long_hall(model: Model, foot: Point, size: Point, roof: Material, wall: Material) -> None:
    """Its ridge runs east to west. `size` is its length, depth and height."""
    length, depth, height = size
    with model.at(foot, yaw=90):
        parts.hall(model, (depth, length, height), rise=depth * 0.62, roof=roof, wall=wall)


def gabled_hall(model: Model, foot: Point, size: Point, roof: Material, wall: Material) -> None:
    """Its gable and its door face south."""
    with model.at(foot):
        parts.hall(model, size, rise=size[0] * 0.66, roof=roof, wall=wall, entrance=True)


def shed(model: Model, foot: Point, size: Point, roof: Material) -> None:
    """An open roof on posts, with a boarded back."""
    width, depth, height = size
    with model.at(foot):
        for x in (-width / 2, width / 2):
            for y in (-depth / 2, depth / 2):
                model.tube([(x, y, 0), (x, y, height)], 0.065, WOOD)
        model.box((0, depth / 2, 0), (width, 0.06, height), PLANK)
        parts.hip_roof(model, size, rise=depth * 0.55, roof=roof, top=(width * 0.6, 0), flare=1)


def person(model: Model, foot: Point, cloth: Material, *, armed: bool = False) -> None:
    with model.at(foot):
        model.lathe(ORIGIN, [(0.13, 0), (0.12, 0.25), (0.07, 0.36)], cloth)
        model.ball((0, 0, 0.43), 0.09, SKIN.toned(0.08))
        model.lathe((0, 0, 0.46), [(0.11, 0), (0, 0.13)], STEEL if armed else cloth)
        if armed:
            model.tube([(0.17, 0, 0), (0.17, 0, 0.7)], 0.018, BEAM)
            model.lathe((0.17, 0, 0.7), [(0.045, 0), (0, 0.18)], STEEL)


def crane(model: Model, foot: Point, height: float, reach: float) -> None:
    """A mast and jib with a block on its rope. It reaches east, or west if that is below 0."""
    tip = (reach, 0, height + 0.1)
    with model.at(foot):
        model.tube([ORIGIN, (0, 0, height)], 0.08, NEW_TIMBER)
        model.tube([(-reach * 0.3, 0, height - 0.25), tip], 0.065, NEW_TIMBER)
        model.tube([(0, 0, height * 0.55), (reach * 0.65, 0, height - 0.02)], 0.045, NEW_TIMBER)
        model.ball(tip, 0.1, IRON)
        model.tube([tip, (reach, 0, height - 0.55)], 0.022, BEAM)
        model.box((reach, 0, height - 0.85), (0.4, 0.36, 0.3), goods.ASHLAR)


def empty_plot(model: Model) -> None:
    corners = [(-1, -0.75), (1, -0.75), (1, 0.75), (-1, 0.75), (-1, -0.75)]
    for start, end in pairwise(corners):
        model.tube([(*start, 0), (*start, 0.42)], 0.055, WOOD.toned(0.1))
        model.plate((start[0] + 0.1, start[1], 0.28), [(0.1, 0), (0.1, 0.15)], RED.toned(0.1))
        model.tube([(*start, 0.24), (*end, 0.24)], 0.016, HAY.toned(0.15))


def scaffold(model: Model, lifts: int) -> None:
    """It stands before a building, which shows through it."""
    posts, top = (-1.15, -0.4, 0.4, 1.15), lifts * 0.7
    for x in posts:
        model.tube([(x, 0, 0), (x, 0, top + 0.4)], 0.05, NEW_TIMBER)
    for lift in range(lifts):
        z = (lift + 1) * 0.7
        model.box(
            (0, 0.14, z), (2.6, 0.3, 0.07), Material("thatch", PLANK.pattern, 0.05, gloss=SWEPT)
        )
        left, right = posts[2:] if lift % 2 else posts[:2]
        model.tube([(left, 0, z - 0.65), (right, 0, z)], 0.035, NEW_TIMBER)
    for x in (0.62, 0.9):
        model.tube([(x, -0.45, 0), (x, -0.05, 0.95)], 0.03, LINEN)
    for rung in np.linspace(0.2, 0.85, 4):
        model.tube([(x, rung * 0.4 - 0.45, rung * 0.95) for x in (0.62, 0.9)], 0.025, LINEN)
    crane(model, (-1.15, 0.1, 0), top + 1.2, 0.7)
    person(model, (0.75, 0.14, top + 0.07), RED.toned(0.1))
