"""Icons of how a fight goes, and of the crown's levers. Each is about two units across."""

import numpy as np

from tools.artgen import gear, symbols
from tools.artgen.materials import BONE, FIRE, GOLD, INK, LINEN, RED, TEAM, Material
from tools.artgen.model import ORIGIN, Model

_WHITE = LINEN.toned(0.24)
_SHIELD_EDGE = [(0, -1), (0.52, -0.56), (0.78, 0), (0.78, 0.72), (0, 0.92)]


def resisted(model: Model) -> None:
    """A steel shield, and a blow that glances off it."""
    outline = [*_SHIELD_EDGE, *((-x, z) for x, z in _SHIELD_EDGE[-2:0:-1])]
    symbols.cushion(model, outline, Material("steel", tone=-0.12))
    symbols.stroke(model, [*outline, outline[0]], 0.1, gear.BLADE)
    with model.at((0, -0.3, 0)):
        symbols.stroke(model, [(-0.42, 0.36), (-0.04, -0.32), (0.28, 0.22)], 0.11, _WHITE)
        with model.at((0.3, -0.14, 0.26), roll=30):
            model.plate(ORIGIN, [(0.27, -0.06), (0, 0.38)], _WHITE, bulge=0.05)


def weakness(model: Model) -> None:
    """A shield that has split in two."""
    crack = [(0.14, 0.42), (-0.16, 0.06), (0.14, -0.36)]
    for side in (-1, 1):
        half = np.array([*((side * x, z) for x, z in _SHIELD_EDGE), *crack])
        middle = np.array([side * 0.42, 0.08])
        with model.at((side * 0.16, 0, 0), roll=side * 11):
            face = Material("fire", tone=-0.08)
            symbols.cushion(model, half - middle, face, centre=(middle[0], 0, middle[1]))
            symbols.stroke(model, half[: len(_SHIELD_EDGE)], 0.09, GOLD.toned(0.16))


def _raised_hand(model: Model) -> None:
    model.ball((0.06, 0, -0.36), (0.5, 0.14, 0.52), _WHITE)
    for x, top in ((-0.3, 0.62), (-0.04, 0.78), (0.22, 0.7), (0.47, 0.46)):
        symbols.stroke(model, [(x * 0.9, -0.2), (x * 1.15, top)], 0.125, _WHITE)
    symbols.stroke(model, [(-0.25, -0.58), (-0.72, -0.08)], 0.14, _WHITE)


def keep_away(model: Model) -> None:
    symbols.cushion(model, symbols.circle(1), RED.toned(-0.1))
    symbols.stroke(model, symbols.circle(1), 0.08, GOLD.toned(0.08))
    with model.at((0.04, -0.3, 0.05), scale=0.84):
        _raised_hand(model)


def gathering_arrows(model: Model) -> None:
    """Four that point to the middle."""
    for roll in range(45, 360, 90):
        with model.at(roll=roll), model.at((0, 0, -0.68), scale=0.5):
            symbols.arrow(model, GOLD.toned(0.18))


def rally(model: Model) -> None:
    symbols.cushion(model, symbols.circle(1), TEAM.toned(-0.12))
    symbols.stroke(model, symbols.circle(1), 0.08, GOLD.toned(0.08))
    with model.at((0, -0.3, 0.05), scale=0.8):
        gathering_arrows(model)


def herald(model: Model) -> None:
    """A trumpet with the crown's banner hanging from it."""
    brass = GOLD.toned(0.1)
    with model.at((0, 0, 0.35), yaw=-14, roll=68):
        tube = [(0.15, -1.1), (0.08, -0.98), (0.09, 0.3), (0.16, 0.66), (0.3, 0.92), (0.48, 1.04)]
        model.lathe(ORIGIN, tube, brass)
        model.lathe(ORIGIN, [(0.48, 1.04), (0, 0.8)], brass.toned(-0.25))
    cloth = [(-0.54, -0.72), (0, -0.48), (0.54, -0.72), (0.54, 0.76), (-0.54, 0.34)]
    with model.at((-0.2, 0.12, -0.3)):
        symbols.cushion(model, cloth, TEAM.toned(0.06))
        symbols.stroke(model, cloth[:3], 0.07, brass)
        with model.at((0, -0.25, -0.2), scale=(0.95, 0.3, 1.1)):
            gear.crown(model)


def wave(model: Model) -> None:
    """Horned helms in a wedge."""
    for side in (-1, 1):
        with model.at((side * 0.62, 0.6, 0.42), roll=side * 8, scale=0.8):
            _horned_helm(model, Material("fur", tone=0.12))
    with model.at((0, -0.2, -0.55), scale=1.15):
        _horned_helm(model, RED.toned(0.06))


def _horned_helm(model: Model, paint: Material) -> None:
    dome = [(0.5, -0.5), (0.5, 0.1), (0.42, 0.34), (0.24, 0.5), (0, 0.56)]
    with model.at(scale=(1, 0.6, 1)):
        model.lathe(ORIGIN, dome, paint)
    model.tube([(0, -0.28, 0), (0, -0.28, -0.4)], 0.08, INK)
    for side in (-1, 1):
        model.tube([(0, -0.28, -0.02), (side * 0.32, -0.2, 0.08)], 0.11, INK)
        model.ball((side * 0.22, -0.34, 0.06), (0.09, 0.03, 0.06), FIRE.toned(0.1))
        horn = [(side * 0.45, 0, 0.05), (side * 0.72, 0, 0.18), (side * 0.76, 0, 0.56)]
        model.tube(horn, 0.14, BONE, tip=0.02)
