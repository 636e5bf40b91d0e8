"""The pictures that the crown's spells fill the air with. The pale ones are for tinting."""

import numpy as np

from tools.artgen import faith_spells, faiths, feats, gear, symbols
from tools.artgen.effects import flat
from tools.artgen.framing import Builder
from tools.artgen.icons import icon
from tools.artgen.materials import LINEN, Array, Material
from tools.artgen.model import ORIGIN, Model
from tools.artgen.render import Sprite

_PALE = LINEN.toned(0.24)
_WHITE = np.ones(3)


def _dome(x: Array, y: Array) -> tuple[Array, Array]:
    """Its base is the circle on the ground that it covers."""
    radius = np.hypot(x, y)
    up = np.sqrt(np.clip(1 - radius**2, 0, 1))
    ribs = abs(np.sin(np.arctan2(x, y * 0.8 + up * -0.6 + 0.62) * 6)) < 0.045 / (radius + 0.2)
    glint = np.clip(1 - np.hypot(x + 0.42, y + 0.55) * 3.6, 0, 1)
    film = 0.08 + 0.6 * radius**9 + ribs * 0.2 + glint * 0.6
    return _WHITE, film * np.clip((1 - radius) * 80, 0, 1)


def _beam(x: Array, y: Array) -> tuple[Array, Array]:
    return _WHITE, (1 - x * x) ** 2 * np.clip((y + 1) * 0.6, 0, 1) * np.clip((1 - y) * 9, 0, 1)


def _gust(model: Model) -> None:
    curl = [(x + 0.55, z + 0.3) for x, z in faith_spells.spiral(0.3, 1.1)]
    model.tube(
        [(x, 0, z) for x, z in (*curl, (0, 0.02), (-0.5, 0.08), (-1.1, 0))], 0.06, _PALE, tip=0.02
    )


def _letter(model: Model) -> None:
    symbols.stroke(model, [(-0.8, 0.8), (0.8, 0.8), (-0.8, -0.8), (0.8, -0.8)], 0.24, _PALE)


def _spiral(model: Model) -> None:
    symbols.stroke(model, faith_spells.spiral(1, 2.2), 0.12, _PALE)


def _star(model: Model) -> None:
    symbols.cushion(model, symbols.star(points=4, inner=0.36), _PALE)


def _sword(model: Model) -> None:
    with model.at(roll=180, scale=(2, 1, 1.7)):
        gear.sword(model)


def _skull(model: Model) -> None:
    with model.at(scale=3):
        gear.skull(model)


def _hound(model: Model) -> None:
    faith_spells.hound(model, _PALE.toned(-0.08))


def _cloud(model: Model) -> None:
    for index in range(26):
        reach = (index / 26) ** 0.5
        x, z = reach * np.cos(index * 2.4), reach * np.sin(index * 2.4) * 0.22
        with model.at((x, reach * 0.2 + z, z)):
            model.ball(
                ORIGIN, model.random.uniform(0.16, 0.26), Material("fur", tone=z * 0.9 - 0.1)
            )


_MODELLED: dict[str, tuple[Builder, int]] = {
    "bell": (faith_spells.call_to_arms, 128),
    "cloud": (_cloud, 256),
    "crescent": (faiths.moon, 128),
    "hand": (faith_spells.rise, 80),
    "hound": (_hound, 80),
    "jaws": (faith_spells.snare, 128),
    "paw": (symbols.paw, 48),
    "sights": (feats.aimed_shot, 160),
    "skull": (_skull, 80),
    "sleep": (_letter, 48),
    "spiral": (_spiral, 64),
    "sun": (faiths.sun, 160),
    "sword": (_sword, 96),
}


def mote_clips() -> dict[str, list[Sprite]]:
    modelled = {name: [icon(build, size)] for name, (build, size) in _MODELLED.items()}
    airy = {"gust": [icon(_gust, outline=0)], "star": [icon(_star, 48, outline=0)]}
    return modelled | airy | {"beam": [flat(24, 160, _beam)], "dome": [flat(320, 320, _dome)]}
