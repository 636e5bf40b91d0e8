"""Lairs that nobody built for the living: the slime pit and the barrow."""

import numpy as np

from tools.artgen import gear, symbols
from tools.artgen.buildings import wild
from tools.artgen.buildings.plot import spot
from tools.artgen.buildings.wild import DARK, OOZE
from tools.artgen.materials import BONE, ROCK, Array, Material, cell_noise
from tools.artgen.model import ORIGIN, Model


def _tussocks(across: Array, up: Array) -> tuple[Array, Array]:
    blades = cell_noise(across * 22, up * 7 + cell_noise(across * 22, up * 0))
    hummocks = np.sin(across * 4 + np.sin(up * 5)) * np.sin(up * 6 + across)
    return blades * 0.1 + hummocks * 0.03, blades * 0.02 + hummocks * 0.04


_JELLY = Material("venom", tone=-0.06, gloss=0.7)
_TOADSTOOL = Material("plum", tone=-0.02, gloss=0.2)
_TURF = Material("grass", _tussocks, tone=-0.29)
_MEGALITH = Material("fur", wild.strata, tone=-0.02)
_WITCH_LIGHT = Material("violet", tone=0.1, glow=True)
_RUNES = (
    [(0, -0.2), (-0.1, 0), (0, 0.2), (0.1, 0), (0, -0.2)],
    [(t * 0.012 * np.cos(t), t * 0.02 * np.sin(t)) for t in np.linspace(0, 10, 20)],
    [(0.08, 0.18), (-0.04, 0.13), (-0.09, 0), (-0.04, -0.13), (0.08, -0.18)],
)


def slime_pit(model: Model) -> None:
    with spot(model, east=0, south=0.2, yaw=0):
        with model.at(scale=(1, 1.2, 1)):
            _pool(model, radius=1.08)
        with model.at((0, 0.2, 0.25), yaw=-10):
            _rising_slime(model)
        with model.at((0.55, -0.62, 0.36), pitch=-30, roll=20, scale=0.85):
            gear.skull(model)
    for east, south, size, lean in (
        (-0.85, -0.5, 1.15, -5),
        (0.92, -0.4, 0.92, 8),
        (-1.12, 1, 0.45, -10),
    ):
        with spot(model, east=east, south=south, scale=size), model.at(roll=lean):
            _toadstool(model)
    with spot(model, east=0, south=1.05, yaw=0):
        model.tube([(0, 0.35, 0.26), (-0.05, 0.02, 0.24), (0, -0.15, 0)], 0.17, _JELLY)
        for x, y, radius in ((0, -0.25, 0.42), (0.5, -0.35, 0.2), (-0.6, -0.3, 0.13)):
            model.ball((x, y, 0), (radius, radius * 0.8, 0.06), _JELLY)
    wild.scatter_bones(model, [(1.1, 1.15)])


def _pool(model: Model, *, radius: float) -> None:
    model.lathe(ORIGIN, [(radius + 0.15, 0), (radius, 0.28)], wild.COLD_ROCK.toned(-0.1))
    model.lathe((0, 0, 0.28), [(radius, 0), (0, 0.01)], OOZE.toned(-0.06))
    for angle in np.radians(np.linspace(-68, 248, 15)):
        place = np.cos(angle) * radius, np.sin(angle) * radius, 0.14
        size = 0.28, 0.26, model.random.uniform(0.3, 0.42) + max(np.sin(angle), 0) * 0.3
        model.crag(place, size, wild.COLD_ROCK.toned(model.random.uniform(-0.1, 0.08)))
    for x, y, bubble in ((-0.55, -0.45, 0.15), (-0.2, -0.68, 0.09), (0.72, 0, 0.12)):
        model.ball((x, y, 0.3), bubble, _JELLY.toned(0.14))


def _rising_slime(model: Model) -> None:
    heap = [(0.8, 0), (0.6, 0.15), (0.55, 0.6), (0.45, 0.95), (0.25, 1.15), (0, 1.2)]
    model.lathe(ORIGIN, heap, _JELLY)
    model.ball((0, -0.5, 0.38), (0.3, 0.12, 0.17), DARK)
    for x, length in ((-0.16, 0.16), (0.02, 0.26), (0.17, 0.12)):
        model.tube([(x, -0.58, 0.54), (x, -0.63, 0.54 - length)], 0.05, _JELLY, tip=0.03)
    wild.eyes(model, (0, -0.5, 0.78), DARK, size=2.5)
    wild.eyes(model, (0, -0.56, 0.82), Material("gold", tone=0.1, glow=True), size=1.9)
    for x, z, size in ((0.3, 1.55, 0.12), (0.05, 1.85, 0.08)):
        model.ball((x, 0, z), size, _JELLY.toned(0.14))


def _toadstool(model: Model) -> None:
    model.tube([ORIGIN, (0.06, 0, 0.6), (0, 0, 1.1)], 0.14, BONE.toned(-0.1), tip=0.09)
    with model.at((0, 0, 1.05), scale=(0.46, 0.46, 0.4)):
        model.lathe(ORIGIN, [(np.cos(a), np.sin(a)) for a in np.linspace(0, 1.57, 8)], _TOADSTOOL)
        for yaw, pitch in ((-50, 62), (0, 40), (35, 72), (80, 50), (-100, 25)):
            with model.at(yaw=yaw, pitch=pitch):
                model.ball((0, 0, 0.97), (0.19, 0.19, 0.07), OOZE.toned(0.14))


def barrow(model: Model) -> None:
    with spot(model, east=-0.1, south=0, yaw=0), model.at(scale=(1.45, 1.35, 1.4)):
        mound = [(np.cos(a) ** 1.15, np.sin(a)) for a in np.linspace(0, 1.57, 10)]
        model.lathe(ORIGIN, mound, _TURF)
        for angle in np.radians(np.linspace(160, 380, 15)):
            model.crag((np.cos(angle), np.sin(angle), 0.03), (0.15, 0.15, 0.2), ROCK.toned(-0.1))
        for x, y in ((0.55, -0.45), (0.35, 0.2), (0.72, 0.05), (-0.6, -0.1)):
            model.crag((x, y, np.sqrt(1 - x * x - y * y) - 0.05), 0.12, ROCK)
    with spot(model, east=-0.42, south=0.85, yaw=-10):
        _portal(model)
    for east, south, height, lean in (
        (-1.62, 1.05, 1.15, -6),
        (0.75, 1.25, 0.85, 5),
        (1.58, 0.75, 1.4, 7),
        (-1.6, -0.35, 1.7, -5),
        (1.3, -0.6, 1.9, 4),
        (-0.75, -0.95, 1.6, -3),
    ):
        with spot(model, east=east, south=south, yaw=-14), model.at(roll=lean):
            _standing_stone(model, height)


def _portal(model: Model) -> None:
    model.box((0, 0.35, 0), (1, 0.6, 1), DARK)
    model.plate((0, 0.03, 0), [(0.3, 0), (0.28, 0.45), (0, 0.85)], _WITCH_LIGHT.toned(-0.2))
    model.plate((0, 0.01, 0), [(0.18, 0), (0.15, 0.3), (0, 0.6)], _WITCH_LIGHT.toned(0.15))
    for side in (-1, 1):
        with model.at((side * 0.55, 0.15, 0), roll=-side * 5):
            model.box(ORIGIN, (0.38, 0.6, 1.05), _MEGALITH, taper=0.85)
    with model.at((0, 0.2, 1), roll=3):
        model.box(ORIGIN, (1.65, 0.8, 0.3), _MEGALITH, taper=0.88)
    model.box((0, -0.3, 0), (0.8, 0.4, 0.06), _MEGALITH)
    with model.at((0, -0.2, 1.58), pitch=-18, scale=2.1):
        gear.skull(model)
        for side in (-1, 1):
            model.ball((side * 0.08, -0.165, 0), 0.028, _WITCH_LIGHT)
        with model.at((0, 0, 0.1), roll=-8, scale=0.62):
            gear.crown(model)


def _standing_stone(model: Model, height: float) -> None:
    model.box(ORIGIN, (0.48, 0.32, height), _MEGALITH, taper=0.72)
    model.crag((0, 0, height - 0.03), (0.22, 0.15, 0.22), _MEGALITH)
    with model.at((0, -0.15, height - 0.42)):
        rune = _RUNES[round(height * 10) % len(_RUNES)]
        symbols.stroke(model, rune, 0.028, _WITCH_LIGHT.toned(0.1))
