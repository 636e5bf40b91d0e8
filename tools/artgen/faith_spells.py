"""Icons of the faiths' spells: a sign on a hexagon in its faith's colours."""

from functools import partial

import numpy as np

from tools.artgen import faiths, gear, symbols
from tools.artgen.buildings import clutter
from tools.artgen.faiths import Faith
from tools.artgen.framing import Builder
from tools.artgen.materials import BONE, GOLD, INK, LINEN, RED, WOOD, Material
from tools.artgen.model import ORIGIN, Model
from tools.artgen.spells import seal, twinkle
from tools.artgen.symbols import cushion, stroke

_WHITE = LINEN.toned(0.22)
_SHINING = GOLD.toned(0.16)
_PALE_BLUE = Material("spirit", tone=0.2)
_GHOSTLY = Material("teal", tone=0.3)


def _arc(radius: float, start: float, end: float, z: float = 0) -> list[tuple[float, float]]:
    angles = np.radians(np.linspace(start, end, 17))
    return [(radius * np.cos(angle), z + radius * np.sin(angle)) for angle in angles]


def spiral(radius: float, turns: float) -> list[tuple[float, float]]:
    """It winds out from the origin, and ends straight below it."""
    steps = np.linspace(0.08, 1, 36)
    angles = (1 - steps) * turns * 2 * np.pi - np.pi / 2
    return list(zip(radius * steps * np.cos(angles), radius * steps * np.sin(angles), strict=True))


def _sanctuary(model: Model) -> None:
    dome = [(0.68, -0.42), *_arc(0.68, 0, 180, z=-0.04), (-0.68, -0.42)]
    cushion(model, dome, Material("water", tone=-0.08))
    stroke(model, [*dome, dome[0]], 0.065, _PALE_BLUE)
    with model.at((0, -0.3, 0)):
        model.plate(ORIGIN, [(0.3, -0.42), (0.3, 0)], _WHITE)
        model.plate((0, -0.05, 0), [(0.09, -0.42), (0.09, -0.16)], INK)
        cushion(
            model, [(-0.48, -0.1), (0.48, -0.1), (0, 0.34)], GOLD.toned(0.1), centre=(0, -0.1, 0.06)
        )


def call_to_arms(model: Model) -> None:
    with model.at(roll=14):
        bell = [(0.56, -0.4), (0.52, -0.3), (0.36, -0.12), (0.3, 0.3), (0.18, 0.48), (0, 0.52)]
        model.lathe(ORIGIN, bell, _SHINING)
        model.ball((0, 0, 0.6), 0.11, _SHINING)
        model.ball((0.1, 0, -0.55), 0.14, _WHITE)
    for start in (5, 135):
        stroke(model, _arc(0.66, start, start + 36), 0.055, _WHITE)


def _hearthfire(model: Model) -> None:
    with model.at((0, 0, -0.48), scale=(2.5, 1, 1.9)):
        clutter.flame(model)
    for side in (-1, 1):
        model.tube(
            [(side * 0.48, -0.3, -0.34), (-side * 0.36, -0.3, -0.58)], 0.11, WOOD.toned(0.25)
        )


def _quarry(model: Model) -> None:
    with model.at((0, 0, -0.02), scale=0.46):
        symbols.paw(model)
    with model.at((0, -0.2, 0)):
        stroke(model, symbols.circle(0.6), 0.06, RED.toned(0.14))
        for roll in range(0, 360, 90):
            with model.at(roll=roll):
                stroke(model, [(0, 0.5), (0, 0.76)], 0.065, _WHITE)


def snare(model: Model) -> None:
    """A sprung trap's toothed jaws."""
    for flip in (1, -1):
        with model.at(scale=(1, 1, flip)):
            jaw = [(x, 0.1 + 0.44 * (1 - (x / 0.64) ** 2)) for x in np.linspace(-0.64, 0.64, 11)]
            stroke(model, jaw, 0.085, faiths.SILVER.toned(-0.1))
            for x, z in jaw[2:-1:2]:
                model.plate((x, -0.1, z), [(0, -0.34), (0.125, 0)], _WHITE, bulge=0.06)
    for x in (-0.64, 0.64):
        model.ball((x, -0.1, 0), 0.13, GOLD)


def hound(model: Model, coat: Material) -> None:
    """A head that bays to the east."""
    model.tube([(-0.3, 0, -0.42), (-0.12, 0, 0.1)], 0.27, coat)
    model.tube([(-0.05, 0, 0.14), (0.52, 0, 0.2)], 0.2, coat, tip=0.11)
    model.tube([(-0.05, 0, -0.08), (0.42, 0, -0.2)], 0.12, coat, tip=0.06)
    model.plate((0.24, 0, 0), [(0.16, -0.14), (0.16, 0.06)], RED)
    model.tube([(-0.22, -0.1, 0.25), (-0.4, -0.1, 0.62)], 0.14, coat.toned(-0.1), tip=0.02)
    model.ball((0.6, -0.05, 0.25), 0.08, INK)
    model.ball((0.02, -0.27, 0.2), 0.06, INK)


def _wild_hunt(model: Model) -> None:
    with model.at((-0.14, 0, 0.22), scale=0.85):
        hound(model, Material("autumn", tone=0.04))
    with model.at((0.12, -0.6, -0.16), scale=0.85):
        hound(model, _WHITE.toned(-0.06))


def _sunburst(model: Model) -> None:
    with model.at(scale=0.84):
        cushion(model, symbols.star(points=8, inner=0.42), _SHINING.toned(0.06))
    with model.at((0, -0.3, 0), roll=22, scale=0.46):
        cushion(model, symbols.star(points=8, inner=0.55), _WHITE.toned(0.1))


def _daybreak(model: Model) -> None:
    with model.at((0, 0, -0.26)):
        model.ball(ORIGIN, (0.4, 0.1, 0.4), Material("fire", tone=0.14, glow=True))
        for roll in (-64, -32, 0, 32, 64):
            with model.at(roll=roll):
                stroke(model, [(0, 0.55), (0, 0.95 - abs(roll) / 380)], 0.065, _WHITE)
    model.plate(
        (0, -0.3, 0), [(0, -0.93), (0.8, -0.47), (0.8, -0.26)], Material("team", tone=-0.25)
    )


def _golden_hour(model: Model) -> None:
    with model.at((0, 0, 0.26), scale=0.56):
        cushion(model, symbols.star(points=10, inner=0.62), _WHITE)
    for x, y, z in ((-0.38, -0.3, -0.2), (0.38, -0.3, -0.2), (0, -0.6, -0.42)):
        model.ball((x, y + 0.1, z), (0.35, 0.03, 0.35), Material("russet", tone=-0.3))
        with model.at((x, y, z), pitch=84, scale=0.3):
            gear.coin(model)


def _veil(model: Model) -> None:
    """A shut eye above a hanging gauze."""
    stroke(model, _arc(0.7, 215, 325, z=0.9), 0.075, _WHITE)
    for roll in (-28, 0, 28):
        with model.at((0, 0, 0.9), roll=roll):
            stroke(model, [(0, -0.7), (0, -0.9)], 0.06, _WHITE)
    for z, reach in ((-0.24, 0.6), (-0.52, 0.36)):
        mist = [(x, z + 0.06 * np.sin(x * 8)) for x in np.linspace(-reach, reach, 15)]
        stroke(model, mist, 0.08, Material("violet", tone=0.24))


def _slumber(model: Model) -> None:
    with model.at((-0.04, 0, -0.04), roll=-35, scale=0.66):
        faiths.crescent(model, _SHINING.toned(0.08))
    with model.at((0.24, -0.3, 0.2), scale=0.24):
        stroke(model, [(-1, 1), (1, 1), (-1, -1), (1, -1)], 0.33, _WHITE)


def _lunacy(model: Model) -> None:
    model.ball(ORIGIN, (0.66, 0.1, 0.66), _WHITE)
    with model.at((0, -0.2, 0.04)):
        stroke(model, spiral(0.58, 2.2), 0.07, Material("mulberry", tone=-0.08))


def _tempest(model: Model) -> None:
    """A whirlwind."""
    for index, (x, reach) in enumerate(
        ((0, 0.58), (0.08, 0.44), (-0.04, 0.32), (-0.1, 0.18), (0.02, 0.05))
    ):
        z = 0.46 - index * 0.27
        stroke(
            model,
            [(x - reach, z - 0.03), (x, z - 0.07), (x + reach, z + 0.03)],
            0.105,
            _PALE_BLUE if index % 2 else _WHITE,
        )


def _gale(model: Model) -> None:
    for x, z, flip, paint in (
        (0.05, 0.2, 1, _WHITE),
        (0.42, -0.04, 1, _PALE_BLUE),
        (0.1, -0.28, -1, _WHITE),
    ):
        with model.at((x, 0, z), scale=(1, 1, flip)):
            curl = [(-0.62 - x, 0), *_arc(0.19, -90, 170, z=0.19)]
            stroke(model, curl, 0.07, paint)


def _thunderhead(model: Model) -> None:
    with model.at((0, 0, 0.26), scale=0.74):
        faiths.cloud(model, faiths.CLOUD.toned(0.1))
    for x, z, size in ((-0.38, -0.26, 0.32), (0, -0.42, 0.42), (0.38, -0.26, 0.32)):
        with model.at((x, -0.4, z), scale=size):
            faiths.bolt(model)


def rise(model: Model) -> None:
    """A hand that claws out of the earth."""
    model.tube([(0, 0, -0.5), (0, 0, -0.1)], 0.14, _GHOSTLY)
    model.ball((0, 0, 0.02), (0.25, 0.12, 0.24), _GHOSTLY)
    for x, z in ((-0.36, 0.5), (-0.13, 0.68), (0.13, 0.68), (0.36, 0.52)):
        stroke(model, [(x * 0.45, 0.1), (x, z * 0.68), (x * 0.92, z)], 0.068, _GHOSTLY)
    stroke(model, [(-0.15, -0.08), (-0.42, 0), (-0.54, 0.16)], 0.07, _GHOSTLY)
    for x, z, radius in ((-0.34, -0.48, 0.17), (0.34, -0.48, 0.17), (0, -0.58, 0.24)):
        model.ball((x, -0.3, z), (radius * 1.4, 0.1, radius), Material("dirt", tone=-0.15))


def _wither(model: Model) -> None:
    """A flower that hangs its head."""
    stalk, petal = Material("sedge", tone=0.2), Material("violet", tone=0.2)
    stroke(
        model,
        [(-0.2, -0.68), (-0.36, -0.1), (-0.28, 0.4), (0, 0.62), (0.26, 0.48), (0.3, 0.3)],
        0.07,
        stalk,
    )
    for roll in (140, 180, 220):
        with model.at((0.3, -0.1 - (roll == 180) * 0.1, 0.32), roll=roll):
            model.ball((0, 0, 0.26), (0.13, 0.08, 0.28), petal)
    for x, z, roll, paint in ((-0.52, -0.2, 20, stalk), (0.26, -0.48, 60, petal)):
        with model.at((x, 0, z), roll=roll):
            model.ball(ORIGIN, (0.1, 0.06, 0.2), paint)


def _last_stand(model: Model) -> None:
    """A heart that beats on with a sword through it."""
    with model.at((0, 0, 0.58), roll=180, scale=(1.9, 0.4, 1.7)):
        gear.sword(model)
    with model.at((0, -0.3, -0.12), scale=(0.54, 0.6, 0.44)):
        symbols.heart(model, RED.toned(0.08))
    for x in (-0.56, 0.56):
        twinkle(model, (x, -0.3, 0.34), 0.17, BONE)


def _sealed(model: Model, faith: Faith, sign: Builder) -> None:
    with seal(model, faith.field, faith.rim):
        sign(model)


_SIGNS = (
    (
        faiths.HEARTH,
        {"sanctuary": _sanctuary, "call_to_arms": call_to_arms, "hearthfire": _hearthfire},
    ),
    (faiths.HUNT, {"quarry": _quarry, "snare": snare, "wild_hunt": _wild_hunt}),
    (faiths.SUN, {"sunburst": _sunburst, "daybreak": _daybreak, "golden_hour": _golden_hour}),
    (faiths.MOON, {"veil": _veil, "slumber": _slumber, "lunacy": _lunacy}),
    (faiths.STORM, {"tempest": _tempest, "gale": _gale, "thunderhead": _thunderhead}),
    (faiths.GRAVE, {"rise": rise, "wither": _wither, "last_stand": _last_stand}),
)
ICONS: dict[str, Builder] = {
    f"spell_{name}": partial(_sealed, faith=faith, sign=sign)
    for faith, signs in _SIGNS
    for name, sign in signs.items()
}
