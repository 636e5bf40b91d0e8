"""The lair of the Queen's ice: a spire of crystal over a glowing gate."""

from tools.artgen.buildings import wild
from tools.artgen.buildings.plot import spot
from tools.artgen.figures.crystals import (
    DEEP_ICE,
    ICE,
    PALE_ICE,
    QUEENS_CLOTH,
    QUEENS_LIGHT,
    cluster,
    crystal,
    icicle,
    prism,
    snowflake,
)
from tools.artgen.figures.features import both_sides
from tools.artgen.materials import Material
from tools.artgen.model import ORIGIN, Model

_GRANITE = Material("granite", wild.strata, tone=-0.16)
_DRIFT = Material("snow", tone=0.1)


def ice_spire(model: Model) -> None:
    for east, south, radius, height in ((-1.15, 0.3, 0.75, 0.8), (1.1, 0.2, 0.8, 0.9)):
        with spot(model, east=east, south=south):
            model.ball((0, -0.15, 0), (radius * 1.05, radius * 1.2, 0.2), _DRIFT)
            wild.outcrop(model, radius, height, _GRANITE)
    with spot(model, east=-0.15, south=0.1, yaw=0):
        _spire(model)
        for x, y, lean, height, radius in (
            (-0.75, 0.3, -0.45, 3.1, 0.38),
            (0.8, 0.4, 0.5, 3.4, 0.4),
            (-1, -0.1, -0.75, 2, 0.3),
            (1.15, 0, 0.8, 2.2, 0.32),
        ):
            crystal(model, (x, y, 0), (x + lean, y, height), radius, ICE.toned(-0.1))
    with spot(model, east=-0.3, south=0.68, yaw=-8):
        _gate(model)
    for east, south, height in ((-1.5, 1.05, 0.8), (1.4, 1, 1.05), (0.75, 1.25, 0.45)):
        with spot(model, east=east, south=south):
            model.ball(ORIGIN, (height * 0.42, height * 0.42, 0.1), _DRIFT)
            cluster(model, ORIGIN, height)


def _spire(model: Model) -> None:
    with model.at(yaw=22):
        prism(model, ORIGIN, [(1, 0), (0.72, 1.7), (0.86, 1.95), (0.55, 2)], DEEP_ICE)
        prism(
            model, ORIGIN, [(0.6, 1.9), (0.45, 3.2), (0.58, 3.4), (0.3, 3.45)], DEEP_ICE.toned(0.08)
        )
        crystal(model, (0, 0, 3.3), (0, 0, 5), 0.34)
        for yaw in range(0, 360, 60):
            with model.at(yaw=yaw):
                icicle(model, (0, -0.76, 1.9), (0, -0.95, 2.5), 0.12, PALE_ICE)
                icicle(model, (0, -0.5, 3.35), (0, -0.68, 4), 0.1, PALE_ICE)
    with model.at((-0.05, -0.8, 2.8), pitch=-16, yaw=-8):
        snowflake(model, 0.56, QUEENS_LIGHT)


def _gate(model: Model) -> None:
    lancet = [(0.5, 0), (0.48, 0.7), (0.3, 1.1), (0, 1.4)]
    model.plate(ORIGIN, lancet, wild.DARK)
    model.plate((0, -0.02, 0), [(0.3, 0), (0.27, 0.5), (0, 0.95)], QUEENS_LIGHT.toned(-0.3))
    model.plate((0, -0.04, 0), [(0.16, 0), (0.13, 0.35), (0, 0.65)], QUEENS_LIGHT)
    for step, depth in enumerate((0.75, 0.45)):
        model.box(
            (0, -depth / 2, 0), (1.25 - step * 0.2, depth, 0.07 * (step + 1)), _GRANITE.toned(0.1)
        )
    for _ in both_sides(model):
        crystal(model, (0.62, -0.05, 0), (0.58, -0.05, 1.25), 0.19)
        crystal(model, (0.58, -0.05, 0.85), (-0.1, -0.05, 1.7), 0.16, PALE_ICE)
        icicle(model, (0.22, -0.1, 1.2), (0.22, -0.1, 0.8), 0.06, PALE_ICE)
        with model.at((0.98, -0.35, 0)):
            model.tube([ORIGIN, (0, 0, 1.2)], 0.03, _GRANITE)
            model.plate((0, -0.05, 0.4), [(0, 0), (0.16, 0.2), (0.16, 0.72)], QUEENS_CLOTH)
            icicle(model, (0, 0, 1.15), (0, 0, 1.45), 0.06, PALE_ICE)
